//! How many boards of tiles can be solved, and how many moves the fifteen puzzle can need.

use super::{equal::has_equal_tiles, rules::Grid};
use crate::{Board, Goal, Piece, maths::Product, traits::Counting};

impl Counting for Grid {
    /// Swapping two tiles changes a solvable board to an unsolvable one, and back, unless two are equal.
    fn one_in(self, pieces: &[Piece]) -> Product {
        Product::of(if has_equal_tiles(pieces) { 1 } else { 2 })
    }

    fn published_upper_bound(self, goal: &Board) -> Option<usize> {
        let is_fifteen = self.width() == 4 && self.height() == 4;
        (is_fifteen && *goal.goal() == Goal::Ascending).then_some(80)
    }
}
