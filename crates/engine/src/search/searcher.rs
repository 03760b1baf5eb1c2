//! The two kinds of search, and what a slice of either can report.

use alloc::vec::Vec;

use super::{Code, Tables};

/// A search that raises the lower bound until it meets a shortest solution.
pub(crate) trait Prover {
    /// Looks for a solution of `at_least` moves, there being none shorter. `work` is how much to
    /// do before returning, in rough nanoseconds.
    fn advance(&mut self, tables: &mut Tables, at_least: usize, work: usize) -> SliceResult;
}

/// A search that finds ever shorter solutions, and proves nothing.
pub(super) trait Finder {
    /// Looks for a solution of fewer than `to_beat` moves.
    fn advance(&mut self, to_beat: usize, time: TimeBudget, work: usize) -> SliceResult;
}

pub(crate) enum SliceResult {
    /// There is nothing new yet.
    Working,
    /// No solution is shorter than this.
    AtLeast(usize),
    /// A solution. If it is from a prover, it is a shortest one.
    Found(Vec<Code>),
    /// Moves that get near the goal, after which the finder got no nearer.
    Stalled(Vec<Code>),
    /// No more can be done in the memory that there is.
    OutOfMemory,
}

/// The seconds that the finder has had, and that it can still expect.
#[derive(Clone, Copy)]
pub(super) struct TimeBudget {
    pub spent: f64,
    pub left: f64,
}
