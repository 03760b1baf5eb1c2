//! Half of the boards of tiles can be solved, and a parity says which.

use super::rules::Grid;
use crate::{
    Piece,
    rules::{hole, homes, swaps},
    traits::Solvability,
};

impl Solvability for Grid {
    fn is_solvable(self, pieces: &[Piece], target: &[Piece]) -> bool {
        Parity::of(self, pieces, target).agrees()
    }
}

/// Two counts that every move changes by one each, and that are both zero at the goal.
pub(super) struct Parity {
    pub swaps: usize,
    pub blank_steps: usize,
}

impl Parity {
    pub(super) fn of(grid: Grid, pieces: &[Piece], target: &[Piece]) -> Self {
        Self {
            swaps: swaps(&homes(pieces, target), 0..grid.cells()),
            blank_steps: grid.distance(hole(pieces), hole(target)),
        }
    }

    pub(super) fn agrees(&self) -> bool {
        self.swaps % 2 == self.blank_steps % 2
    }
}
