//! What a puzzle knows about solving itself.

use alloc::vec::Vec;

use super::{
    aim::{Aim, Commitment},
    recorder::Recorder,
};
use crate::{
    rules::Board,
    search::{Code, Searchers},
    values::{Move, Piece},
};

pub(crate) trait Expert: Copy {
    /// Plays the steps of a method that a person can learn, until the board is solved. It begins
    /// solvable, and not solved.
    fn solve(self, recorder: &mut Recorder);

    /// What a learner should do next on a board that can be solved, and is not. `commitment` is the
    /// last aim's.
    ///
    /// The board may be any that a learner has reached. Playing each aim's moves in turn must end
    /// at the goal.
    fn aim(self, board: &Board, commitment: Commitment) -> Aim;

    /// The finder and the prover. Mark it `#[inline]`: see [`crate::search`].
    fn searchers(self, board: &Board) -> Searchers;

    /// The lower bound that needs no search and no tables.
    fn first_bound(self, board: &Board) -> usize;

    /// The move that a search's code stands for when the board has these pieces.
    fn decode(self, pieces: &[Piece], code: Code) -> Move;

    /// What is known, without a census, of how far a position can be from `goal`.
    fn records(self, _goal: &Board) -> Records {
        Records::default()
    }
}

#[derive(Default)]
pub(crate) struct Records {
    /// The most moves that the method takes.
    pub most_method_moves: Option<usize>,
    /// A published number of moves that is enough for any solvable position.
    pub published_bound: Option<usize>,
    /// A published position that needs that many.
    pub published_hardest: Option<Vec<Piece>>,
}
