//! The published pancake numbers, and the stacks that need them.

use super::{pancakes::HARDEST, rules::Stack};
use crate::{
    Board,
    traits::{Counting, HardestPosition},
};

impl Counting for Stack {
    /// Repeated sizes and a second end to flip at can only shorten a solution.
    fn published_upper_bound(self, goal: &Board) -> Option<usize> {
        let &(flips, _) = HARDEST.get(goal.pieces().len() - 1)?;
        (!self.burnt).then_some(flips)
    }

    fn published_hardest(self, goal: &Board) -> Option<HardestPosition> {
        let target = goal.target();
        let has_repeats = goal.sizes().len() < target.len();
        if self.shelf || self.burnt || has_repeats {
            return None;
        }
        let &(moves, ranks) = HARDEST.get(target.len() - 1)?;
        let piece = |rank: &str| Some(target[rank.parse::<usize>().ok()? - 1]);
        Some(HardestPosition { pieces: ranks.split(',').map(piece).collect::<Option<_>>()?, moves })
    }
}
