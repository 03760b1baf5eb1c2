//! How many positions of a puzzle can be solved, and how hard the hardest are.

use alloc::vec::Vec;

use crate::{Board, Piece, maths::Product};

/// The defaults suit a puzzle in which every arrangement can be solved, and about which nothing
/// has been published.
pub(crate) trait Counting: Copy {
    /// One arrangement of the pieces in this many can reach the goal.
    fn one_in(self, _pieces: &[Piece]) -> Product {
        Product::of(1)
    }

    /// A published number of moves that is enough to reach `goal` from any solvable position.
    fn published_upper_bound(self, _goal: &Board) -> Option<usize> {
        None
    }

    /// A published position that is as far from `goal` as any.
    fn published_hardest(self, _goal: &Board) -> Option<HardestPosition> {
        None
    }
}

pub(crate) struct HardestPosition {
    pub pieces: Vec<Piece>,
    /// The length of its shortest solution.
    pub moves: usize,
}
