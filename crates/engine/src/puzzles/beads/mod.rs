//! Top Spin, and beads on a straight track. A move reverses the beads that are on a turntable.

pub(super) mod method;
pub(super) mod search;
mod teaching;
pub(crate) mod text;

use permuzzle_messages::message;

use super::{
    aim::{Aim, Commitment},
    expert::Expert,
    recorder::Recorder,
    toy::{Toy, Variant},
};
use crate::{
    rules::{Board, Track},
    search::{Code, Searchers, first_bound},
    values::Move,
};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_beads),
    summary: || message!(toy_beads_summary),
    variants: &[
        Variant { name: || message!(toy_beads_oval), id: "topspin-20-4" },
        Variant { name: || message!(toy_beads_line), id: "line-12-4" },
    ],
};

impl Expert for Track {
    fn solve(self, recorder: &mut Recorder) {
        method::solve(self, recorder);
    }

    fn aim(self, board: &Board, commitment: Commitment) -> Option<Aim> {
        Some(teaching::aim(self, board, commitment))
    }

    #[inline]
    fn searchers(self, board: &Board) -> Searchers {
        search::searchers(self, board)
    }

    fn first_bound(self, board: &Board) -> usize {
        first_bound(search::space(self, board))
    }

    /// A code is the index at which the flip starts.
    fn decode(self, _board: &Board, code: Code) -> Move {
        Move::Turn(code.into())
    }
}
