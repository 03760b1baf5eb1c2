//! A procedure by which a person can solve a puzzle.

use alloc::vec::Vec;

use crate::{Board, Move, Piece, Reason, Step, rules::place_of};

pub(crate) trait Method: Copy {
    /// Plays steps until the board is solved. It begins solvable, and not solved.
    fn solve(self, recorder: &mut Recorder);

    /// The most moves that the method takes with `count` pieces, if that is known.
    fn most_method_moves(self, _count: usize) -> Option<usize> {
        None
    }
}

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
