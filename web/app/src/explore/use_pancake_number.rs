use permuzzle_engine::{Board, Goal, maths::pancakes::HARDEST};
use permuzzle_messages::{Message, message};
use permuzzle_solver::{Finding, Task};
use yew::prelude::*;

use super::use_census::use_census;
use crate::{
    route::PLAIN_PANCAKES,
    stores::{SolverCache, use_store},
};

/// The largest stack that is within the limits of a census.
pub const LARGEST_COUNTED_STACK: usize = 12;

/// The pancake number of one size, which is computed in the background if that is quick.
#[hook]
pub fn use_pancake_number(pancakes: usize, seed: u64) -> PancakeNumber {
    use_census(countable_stack(pancakes), seed);
    PancakeNumber::of(pancakes, seed, &use_store::<SolverCache>())
}

/// The most flips that any stack of some size needs.
#[derive(Clone, Copy)]
pub struct PancakeNumber {
    pub flips: usize,
    /// Whether a census has just found it. If not, it is quoted.
    pub is_computed: bool,
}

impl PancakeNumber {
    pub fn of(pancakes: usize, seed: u64, cache: &SolverCache) -> Self {
        let census =
            countable_stack(pancakes).and_then(|stack| cache.get(&Task::census(&stack, seed)));
        match census.as_deref() {
            Some(Finding::Census(levels)) => Self { flips: levels.len() - 1, is_computed: true },
            _ => Self { flips: HARDEST[pancakes - 1].0, is_computed: false },
        }
    }

    /// The number, marked if it is quoted.
    pub fn message(self) -> Message {
        match self.is_computed {
            true => message!(verbatim, text = self.flips),
            false => message!(pancake_numbers_quoted_number, flips = self.flips),
        }
    }
}

/// A stack of plain pancakes, unless it is too large for a census.
pub fn countable_stack(pancakes: usize) -> Option<Board> {
    let stack = Board::solved(PLAIN_PANCAKES, Goal::Ascending, Some(pancakes)).ok();
    stack.filter(|_| pancakes <= LARGEST_COUNTED_STACK)
}
