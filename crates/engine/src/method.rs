//! Running a puzzle's method: the procedure that a person can learn.

use alloc::vec::Vec;

use crate::{
    Board, Move, Step,
    puzzles::dispatch,
    traits::{Method, Recorder},
};

/// The steps from a solvable board to its goal.
pub(crate) fn solve(board: &Board) -> Vec<Step> {
    let mut recorder = Recorder::new(board);
    if !board.is_solved() {
        dispatch!(board.puzzle(), kind => kind.solve(&mut recorder));
    }
    recorder.steps
}

pub(crate) fn moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(|step| step.moves.iter().copied()).collect()
}
