//! Half of the boards of distinct tiles can be solved, and a parity says which.

use super::{equal::has_equal_tiles, rules::Grid};
use crate::{
    Piece,
    rules::{hole, homes, swaps},
    traits::Solvability,
};

impl Solvability for Grid {
    fn is_solvable(self, pieces: &[Piece], target: &[Piece]) -> bool {
        has_equal_tiles(pieces) || Parity::of(self, pieces, target).agrees()
    }
}

/// Two counts that every move changes by one each, and that are both zero at the goal.
pub(super) struct Parity {
    pub swaps: usize,
    pub blank_steps: usize,
}

impl Parity {
    /// The tiles are distinct.
    pub(super) fn of(grid: Grid, pieces: &[Piece], target: &[Piece]) -> Self {
        Self::of_homes(grid, &homes(pieces, target), hole(pieces))
    }

    pub(super) fn of_homes(grid: Grid, homes: &[usize], blank: usize) -> Self {
        Self {
            swaps: swaps(homes, 0..grid.cells()),
            blank_steps: grid.distance(blank, homes[blank]),
        }
    }

    pub(super) fn agrees(&self) -> bool {
        self.swaps % 2 == self.blank_steps % 2
    }
}
