//! Numbering sets and orders of a few things, for the solvers' tables.

use alloc::vec::Vec;

pub(crate) fn choose(n: usize, k: usize) -> usize {
    if k > n { 0 } else { (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1)) }
}

/// The number of an order, counting lexicographically.
pub(crate) fn order_number(order: &[u8]) -> u16 {
    let smaller_after = |i: usize| order[i..].iter().filter(|&&later| later < order[i]).count();
    (0..order.len()).fold(0, |number, i| number * (order.len() - i) + smaller_after(i)) as u16
}

/// The order of `count` things that has this number.
pub(crate) fn order_of(mut number: usize, count: usize) -> Vec<u8> {
    let mut order: Vec<u8> = Vec::new();
    for radix in 1..=count {
        let first = (number % radix) as u8;
        order.iter_mut().for_each(|later| *later += u8::from(*later >= first));
        order.insert(0, first);
        number /= radix;
    }
    order
}

/// Some numbers below 32, as the bits of one.
#[inline]
pub(crate) fn set_of(members: impl IntoIterator<Item = usize>) -> u32 {
    members.into_iter().fold(0, |set, member| set | 1 << member)
}

/// The numbers in a set, in ascending order.
#[inline]
pub(crate) fn members(mut set: u32) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
