//! Asking the [`Expert`] on a board.

use alloc::vec::Vec;

use crate::{
    puzzles::{Expert, Recorder, Records},
    rules::{Board, dispatch_board},
    search::{Code, Searchers},
    values::{Move, Step},
};

/// The method's steps from a solvable board to its goal.
pub(crate) fn method(board: &Board) -> Vec<Step> {
    let mut recorder = Recorder::new(board);
    if !board.is_solved() {
        dispatch_board!(board, expert => expert.solve(&mut recorder));
    }
    recorder.steps
}

#[inline]
pub(crate) fn searchers(board: &Board) -> Searchers {
    dispatch_board!(board, expert => expert.searchers(board))
}

#[inline(never)]
pub(crate) fn first_bound(board: &Board) -> usize {
    dispatch_board!(board, expert => expert.first_bound(board))
}

pub(crate) fn records(goal: &Board) -> Records {
    dispatch_board!(goal, expert => expert.records(goal))
}

/// The moves that codes stand for, and the board after them.
pub(crate) fn decode(start: &Board, codes: &[Code]) -> (Vec<Move>, Board) {
    let mut board = start.clone();
    let moves = codes.iter().map(|&code| {
        let mv = dispatch_board!(board, expert => expert.decode(&board, code));
        board.play(mv).expect("search makes only legal moves");
        mv
    });
    (moves.collect(), board)
}
