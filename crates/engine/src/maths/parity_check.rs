//! Counts swaps and inversions, each in its own way, and sees whether their parities agree.

use alloc::vec::Vec;

use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::values::Piece;

/// How many permutations had each pair of parities, of their swaps and of their inversions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParityTally {
    pub both_even: u64,
    pub both_odd: u64,
    pub disagreeing: u64,
}

/// An experiment that shows that a permutation's swaps and inversions have the same parity.
///
/// ```
/// use permuzzle_engine::maths::{ParityCheck, ParityTally};
///
/// let mut check = ParityCheck::all(4);
/// while !check.advance() {}
/// assert_eq!(check.tally(), ParityTally { both_even: 12, both_odd: 12, disagreeing: 0 });
/// ```
pub struct ParityCheck {
    items: Vec<Piece>,
    /// The source of random permutations, or `None` to take them in dictionary order.
    sampler: Option<Pcg32>,
    wanted: u64,
    tally: ParityTally,
}

impl ParityCheck {
    /// The most items that a sampled permutation can have.
    const MOST_ITEMS: usize = 32;

    /// Every permutation of `count` items, or of 12 if that is fewer.
    pub fn all(count: usize) -> Self {
        let count = count.min(12);
        Self { sampler: None, ..Self::sampled(count, (1..=count as u64).product(), 0) }
    }

    /// Random permutations of `count` items, at most 32.
    pub fn sampled(count: usize, wanted: u64, seed: u64) -> Self {
        let items = (0..count.min(Self::MOST_ITEMS) as Piece).collect();
        let sampler = Some(Pcg32::seed_from_u64(seed));
        Self { items, sampler, wanted, tally: ParityTally::default() }
    }

    /// The permutations of 0 to `count` - 1, in dictionary order.
    pub fn listed(count: usize) -> impl Iterator<Item = Vec<Piece>> {
        core::iter::successors(Some(Vec::from_iter(0..count as Piece)), |items| {
            let mut items = items.clone();
            step_in_dictionary(&mut items).map(|()| items)
        })
    }

    /// Works for a moment, and returns whether every permutation has been checked.
    pub fn advance(&mut self) -> bool {
        for _ in 0..(self.wanted - self.checked()).min(500) {
            match &mut self.sampler {
                Some(rng) => self.items.shuffle(rng),
                None if self.tally != ParityTally::default() => {
                    step_in_dictionary(&mut self.items);
                }
                None => {}
            }
            match (swaps_to_sort(&self.items) % 2, pairs_out_of_order(&self.items) % 2) {
                (0, 0) => self.tally.both_even += 1,
                (1, 1) => self.tally.both_odd += 1,
                _ => self.tally.disagreeing += 1,
            }
        }
        self.checked() == self.wanted
    }

    /// The results so far.
    pub fn tally(&self) -> ParityTally {
        self.tally
    }

    /// How much is done, from 0 to 1.
    pub fn share_done(&self) -> f64 {
        self.checked() as f64 / self.wanted as f64
    }

    fn checked(&self) -> u64 {
        self.tally.both_even + self.tally.both_odd + self.tally.disagreeing
    }
}

fn step_in_dictionary(items: &mut [Piece]) -> Option<()> {
    let rise = items.windows(2).rposition(|pair| pair[0] < pair[1])?;
    let larger = items.iter().rposition(|&item| item > items[rise])?;
    items.swap(rise, larger);
    items[rise + 1..].reverse();
    Some(())
}

/// Really sorts a copy, and allocates nothing, since this runs millions of times.
fn swaps_to_sort(items: &[Piece]) -> usize {
    let mut row = [0; ParityCheck::MOST_ITEMS];
    row[..items.len()].copy_from_slice(items);
    let mut swaps = 0;
    for place in 0..items.len() {
        while let home = row[place] as usize
            && home != place
        {
            row.swap(place, home);
            swaps += 1;
        }
    }
    swaps
}

fn pairs_out_of_order(items: &[Piece]) -> usize {
    let overtaken = |(i, item)| items[i..].iter().filter(|&later| later < item).count();
    items.iter().enumerate().map(overtaken).sum()
}
