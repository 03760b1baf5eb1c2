//! A puzzle as search sees it.

use alloc::{vec, vec::Vec};

use crate::values::Code;

/// Stands for the move before the first.
pub(crate) const NO_MOVE: Code = 1023;

/// A puzzle of any size as rows of numbers, with two measures of each: a bound that never
/// overestimates the moves left, and a score that ranks states well. Both are 0 only at the goal.
///
/// Moves are measured without being made, since most are then thrown away.
pub(crate) trait Space: Clone + 'static {
    /// The state of the board that is being solved.
    fn start(&self) -> Vec<i16>;

    /// The states that a beam sets out from, if the start can be written in several ways.
    fn starts(&self) -> Vec<Vec<i16>> {
        vec![self.start()]
    }

    /// Makes a move, and returns the one that takes it back.
    fn apply(&self, state: &mut [i16], code: Code) -> Code;

    /// A number of moves that the state needs at least.
    fn bound(&mut self, state: &[i16]) -> u32;

    /// Reports each move that is worth trying, with the bound after it. The state has this
    /// `bound`, and `back` would take back the move that led to it.
    fn bounds(&mut self, state: &[i16], bound: u32, back: Code, report: impl FnMut(Code, u32));

    /// How far the state looks from the goal. A beam keeps the lowest.
    fn score(&mut self, state: &[i16]) -> u32 {
        self.bound(state)
    }

    /// As [`bounds`](Self::bounds), for the score.
    fn scores(&mut self, state: &[i16], score: u32, back: Code, report: impl FnMut(Code, u32)) {
        self.bounds(state, score, back, report);
    }

    /// The work of measuring one state's moves, in rough nanoseconds.
    fn cost(&self) -> usize;

    /// The state exactly, if it fits and if remembering it is sound with the moves that
    /// [`bounds`](Self::bounds) leaves out.
    fn key(&self, _state: &[i16]) -> Option<u128> {
        None
    }

    /// The step between lengths that a solution can have.
    fn stride(&self) -> usize {
        1
    }
}

/// The bound of a space's start.
pub(crate) fn first_bound(mut space: impl Space) -> usize {
    space.bound(&space.start()) as usize
}
