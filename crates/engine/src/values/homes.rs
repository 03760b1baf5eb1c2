//! An arrangement of distinct pieces as a permutation: `homes[place]` is where that piece belongs.

use alloc::{vec, vec::Vec};

use super::pieces::{Piece, place_of};

pub(crate) fn homes(pieces: &[Piece], target: &[Piece]) -> Vec<usize> {
    pieces.iter().map(|&piece| place_of(target, piece)).collect()
}

/// The fewest swaps that bring home the pieces at `places`, which belong among those places.
pub(crate) fn swaps(homes: &[usize], places: impl Iterator<Item = usize>) -> usize {
    let mut seen = vec![false; homes.len()];
    let mut swaps = 0;
    for first in places {
        seen[first] = true;
        let mut place = homes[first];
        while !core::mem::replace(&mut seen[place], true) {
            swaps += 1;
            place = homes[place];
        }
    }
    swaps
}
