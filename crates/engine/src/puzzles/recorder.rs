//! Writing down a method's steps as they are played.

use alloc::vec::Vec;

use crate::{
    rules::Board,
    values::{Move, Piece, Reason, Step, place_of},
};

/// A board part of the way through a method, and the steps that brought it there.
#[derive(Clone)]
pub(crate) struct Recorder {
    pub board: Board,
    pub steps: Vec<Step>,
}

impl Recorder {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), steps: Vec::new() }
    }

    pub fn pieces(&self) -> &[Piece] {
        self.board.pieces()
    }

    /// Where these pieces, which are distinct, are now.
    pub fn places(&self, pieces: &[Piece]) -> Vec<usize> {
        pieces.iter().map(|&piece| place_of(self.pieces(), piece)).collect()
    }

    /// Plays the moves as one step, unless there are none.
    pub fn play(&mut self, reason: Reason, focus: Vec<usize>, moves: Vec<Move>) {
        for &mv in &moves {
            self.board.play(mv).expect("methods make only legal moves");
        }
        if !moves.is_empty() {
            self.steps.push(Step { reason, moves, focus });
        }
    }
}

/// The moves of some steps, in order.
pub(crate) fn moves_of(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(|step| step.moves.iter().copied()).collect()
}
