//! Counting the ways to go on closing gaps in a stack of plain pancakes.
//!
//! With no flip to spare, every flip of a solution closes a gap. So if there is no way to close the
//! next few, there is no solution. Such flips only ever part pancakes that were neighbours at the
//! start, so a state needs no more than each pancake's place. The search is breadth first and has
//! no branch that depends on a state, which makes it several times faster than the prover's own.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::numbering::is_gap;

/// A flip that closes a gap.
#[derive(Clone, Copy, Default)]
struct Flip {
    count: u8,
    new_top: u8,
}

/// The most states in a layer.
const WIDEST: usize = 4096;
/// The states whose flips are listed together, two to a state, as the bits of a word.
const BATCH: usize = 32;
/// A pancake is loose if it has a gap on both sides. Only a loose one on top gives a choice of
/// flips, so their number says how large the tree is. Up to this many, it is not worth setting up.
const FEW_LOOSE: u8 = 8;
/// Beyond this many, the tree is too wide to follow to its end.
const MANY_LOOSE: u8 = 56;
/// How far a wide tree is followed, to see which of its sides is narrower.
const GLANCE: u8 = 10;

#[derive(Default)]
pub(super) struct Lookahead<const N: usize> {
    /// A state is the place of what has each home. Its last entry is the home of what is on top.
    layer: Vec<[u8; N]>,
    next: Vec<[u8; N]>,
    /// How many states have been made, for the caller to count its work by.
    pub states_made: usize,
}

impl<const N: usize> Lookahead<N> {
    /// Which of a stack and its inverse to branch on, given the one with fewer flips that close a
    /// gap now. It is `None` if the gaps cannot all be closed one after another.
    #[inline]
    pub fn side_to_try(
        &mut self,
        sides: &[[u8; N]; 2],
        size: u8,
        gaps: u8,
        narrower: usize,
    ) -> Option<usize> {
        let is_loose = |three: &[u8]| is_gap(three[0], three[1]) & is_gap(three[1], three[2]);
        let loose: u8 = sides[0].windows(3).map(|three| u8::from(is_loose(three))).sum();
        let mut ways = |side: usize, depth| self.ways(&sides[side], &sides[1 - side], size, depth);
        if loose <= MANY_LOOSE {
            return (loose <= FEW_LOOSE || ways(narrower, gaps) > 0).then_some(narrower);
        }
        let ways = [0, 1].map(|side| ways(side, GLANCE));
        let side = usize::from(ways[1] < ways[0]);
        (ways[side] > 0).then_some(side)
    }

    /// How many runs of `depth` flips close a gap each. If the runs are too many to follow that
    /// far, it is the number of shorter ones.
    #[inline]
    fn ways(&mut self, homes: &[u8; N], places: &[u8; N], size: u8, depth: u8) -> usize {
        let across = across_gaps(homes, size);
        let mut start = *places;
        start[N - 1] = homes[0];
        self.layer.clear();
        self.layer.push(start);
        for _ in 0..depth {
            if self.layer.is_empty() || self.layer.len() > WIDEST {
                break;
            }
            self.next.clear();
            for states in self.layer.chunks(BATCH) {
                close_gaps(states, &across, &mut self.next);
            }
            core::mem::swap(&mut self.layer, &mut self.next);
            self.states_made += self.layer.len();
        }
        self.layer.len()
    }
}

/// Adds the state after each flip that closes a gap. The top pancake has two partners, and can meet
/// one if what is above that has a gap with it.
#[inline(always)]
fn close_gaps<const N: usize>(
    states: &[[u8; N]],
    across: &[[u8; 2]; 256],
    next: &mut Vec<[u8; N]>,
) {
    let mut flips = [Flip::default(); 2 * BATCH];
    let mut possible = 0u64;
    for (index, (places, flips)) in states.iter().zip(flips.as_chunks_mut().0).enumerate() {
        let place = |home: u8| places[usize::from(home).min(N - 1)];
        let top = places[N - 1];
        let mut meet = |partner: u8, bit: usize| {
            let count = place(partner);
            let [first, second] = across[usize::from(partner)];
            let is_above = |home: u8| place(home).wrapping_add(1) == count;
            possible |= u64::from(is_above(first) | is_above(second)) << bit;
            Flip { count, new_top: select_unpredictable(is_above(first), first, second) }
        };
        *flips = [meet(top.wrapping_sub(1), 2 * index), meet(top + 1, 2 * index + 1)];
    }
    let first_new = next.len();
    next.resize(first_new + possible.count_ones() as usize, [0; N]);
    for after in &mut next[first_new..] {
        let bit = possible.trailing_zeros() as usize;
        possible &= possible - 1;
        let Flip { count, new_top } = flips[bit];
        let last = count - 1;
        for (after, &place) in after.iter_mut().zip(&states[bit / 2]) {
            *after = if place <= last { last - place } else { place };
        }
        after[N - 1] = new_top;
    }
}

/// For each home, the homes of the neighbours that it has a gap with. Where it has no such
/// neighbour it is given itself, which is never just above it.
fn across_gaps<const N: usize>(homes: &[u8; N], size: u8) -> [[u8; 2]; 256] {
    let mut across = core::array::from_fn(|home| [home as u8; 2]);
    for pair in homes[..=usize::from(size)].windows(2) {
        if is_gap(pair[0], pair[1]) {
            across[usize::from(pair[0])][1] = pair[1];
            across[usize::from(pair[1])][0] = pair[0];
        }
    }
    across
}
