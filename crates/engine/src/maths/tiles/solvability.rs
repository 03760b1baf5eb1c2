//! Half of the boards of distinct tiles can be solved, and a parity says which.

use crate::{
    maths::{arrangements::arrangements, laws::Laws},
    rules::{Arrangement, Board, Grid},
    values::{Piece, Product, Solvability, has_repeats, hole, homes, swaps},
};

impl Laws for Grid {
    fn solvability(self, Arrangement { pieces, target }: Arrangement) -> Solvability {
        Solvability::decided(has_repeats(pieces) || Parity::of(self, pieces, target).agrees())
    }

    /// Swapping two tiles changes a solvable board to an unsolvable one, and back, unless two are equal.
    fn reachable(self, board: &Board, _has_time: bool) -> Option<Product> {
        let one_in = if has_repeats(board.pieces()) { 1 } else { 2 };
        Some(arrangements(board).over(&Product::of(one_in)))
    }
}

/// Two counts that every move changes by one each, and that are both zero at the goal.
pub(crate) struct Parity {
    pub swaps: usize,
    pub blank_steps: usize,
}

impl Parity {
    /// The tiles are distinct.
    pub(crate) fn of(grid: Grid, pieces: &[Piece], target: &[Piece]) -> Self {
        Self::of_homes(grid, &homes(pieces, target), hole(pieces))
    }

    pub(crate) fn of_homes(grid: Grid, homes: &[usize], blank: usize) -> Self {
        Self {
            swaps: swaps(homes, 0..grid.cells()),
            blank_steps: grid.distance(blank, homes[blank]),
        }
    }

    pub(crate) fn agrees(&self) -> bool {
        self.swaps % 2 == self.blank_steps % 2
    }
}
