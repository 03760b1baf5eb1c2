//! Sliding tiles, such as the fifteen puzzle. A move slides a tile into the blank beside it.

mod method;
pub(super) mod search;
mod teaching;
mod text;
mod walks;

use permuzzle_messages::message;

use super::{
    aim::{Aim, Commitment},
    expert::{Expert, Records},
    recorder::Recorder,
    toy::{Toy, Variant},
};
use crate::{
    rules::{Board, Grid},
    search::{Code, Searchers, first_bound},
    values::{Goal, Move},
};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_tiles),
    summary: || message!(toy_tiles_summary),
    variants: &[
        Variant { name: || message!(toy_tiles_fifteen), id: "tiles-4x4" },
        Variant { name: || message!(toy_tiles_eight), id: "tiles-3x3" },
        Variant { name: || message!(toy_tiles_twenty_four), id: "tiles-5x5" },
    ],
};

impl Expert for Grid {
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

    /// A code is the cell that the tile slides from.
    fn decode(self, board: &Board, code: Code) -> Move {
        self.slide_from(board.pieces(), code.into())
    }

    fn records(self, goal: &Board) -> Records {
        let is_fifteen = self.width() == 4 && self.height() == 4;
        let published_bound = (is_fifteen && *goal.goal() == Goal::Ascending).then_some(80);
        Records { published_bound, ..Records::default() }
    }
}
