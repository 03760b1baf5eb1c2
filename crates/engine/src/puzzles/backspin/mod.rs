//! Backspin: a two-faced disk of coloured balls. A move takes a ball into the one hole.

mod method;
mod pushes;
pub(super) mod search;
mod teaching;
mod text;

use permuzzle_messages::message;

use super::{
    aim::{Aim, Commitment},
    expert::Expert,
    recorder::Recorder,
    toy::{Toy, Variant},
};
use crate::{
    rules::{Board, backspin::Disk},
    search::{Code, Searchers, first_bound},
    values::Move,
};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_backspin),
    summary: || message!(toy_backspin_summary),
    variants: &[Variant { name: || message!(toy_backspin_disk), id: "backspin" }],
};

impl Expert for Disk {
    fn solve(self, recorder: &mut Recorder) {
        method::solve(recorder);
    }

    fn aim(self, board: &Board, commitment: Commitment) -> Option<Aim> {
        Some(teaching::aim(board, commitment))
    }

    #[inline]
    fn searchers(self, board: &Board) -> Searchers {
        search::searchers(board)
    }

    fn first_bound(self, board: &Board) -> usize {
        first_bound(search::space(board))
    }

    /// A code is the slot of the ball that moves.
    fn decode(self, _board: &Board, code: Code) -> Move {
        Move::Ball(code.into())
    }
}
