use alloc::{string::String, string::ToString, vec, vec::Vec};
use core::fmt::{self, Write};

/// A whole number of any size, kept as its prime factors.
///
/// Every count here is a product or exact quotient of small numbers, so this is all the arithmetic
/// that they need, at a fraction of a big-integer library's download.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Product {
    /// `powers[p]` is the power of the prime p. It never ends in a zero.
    powers: Vec<u32>,
}

impl Product {
    /// `base`, which is at least 1, to a power.
    pub fn power(mut base: usize, exponent: usize) -> Self {
        let (mut powers, mut prime) = (Vec::new(), 2);
        while base > 1 && exponent > 0 {
            if base.is_multiple_of(prime) {
                base /= prime;
                powers.resize(prime + 1, 0);
                powers[prime] += exponent as u32;
            } else {
                prime += 1;
            }
        }
        Self { powers }
    }

    pub fn of(number: usize) -> Self {
        Self::power(number, 1)
    }

    pub fn factorial(n: usize) -> Self {
        (2..=n).fold(Self::default(), |product, factor| product.times(&Self::of(factor)))
    }

    pub fn times(mut self, other: &Self) -> Self {
        self.powers.resize(self.powers.len().max(other.powers.len()), 0);
        self.powers.iter_mut().zip(&other.powers).for_each(|(ours, theirs)| *ours += theirs);
        self
    }

    /// Divides by a number that goes into this one exactly.
    pub fn over(mut self, divisor: &Self) -> Self {
        for (prime, &power) in divisor.powers.iter().enumerate() {
            self.powers[prime] = self.powers[prime].checked_sub(power).expect("it divides exactly");
        }
        while self.powers.pop_if(|power| *power == 0).is_some() {}
        self
    }

    pub fn to_u64(&self) -> Option<u64> {
        self.factors().try_fold(1, u64::checked_mul)
    }

    /// The nearest float, or infinity.
    pub fn to_f64(&self) -> f64 {
        self.factors().map(|prime| prime as f64).product()
    }

    /// In decimal, with no separators.
    pub fn digits(&self) -> String {
        self.to_string().replace(',', "")
    }

    fn factors(&self) -> impl Iterator<Item = u64> {
        (0..).zip(&self.powers).flat_map(|(prime, &power)| (0..power).map(move |_| prime))
    }
}

/// In decimal, with commas between thousands.
impl fmt::Display for Product {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut thousands = vec![1];
        for prime in self.factors() {
            let mut carry = 0;
            for group in &mut thousands {
                carry += *group * prime;
                (*group, carry) = (carry % 1000, carry / 1000);
            }
            while carry > 0 {
                thousands.push(carry % 1000);
                carry /= 1000;
            }
        }
        write!(f, "{}", thousands.pop().unwrap_or_default())?;
        thousands.iter().rev().try_for_each(|group| f.write_char(',').and(write!(f, "{group:03}")))
    }
}
