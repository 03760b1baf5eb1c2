//! Stacks of pancakes and shelves of books. A move reverses some pieces at one end.

mod method;
mod records;
pub(super) mod search;
mod teaching;
mod text;

use permuzzle_messages::message;

use super::{
    aim::{Aim, Commitment},
    expert::{Expert, Records},
    recorder::Recorder,
    toy::{Toy, Variant},
};
use crate::{
    rules::{Board, Stack},
    search::{Code, Searchers, first_bound},
    values::Move,
};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_stack),
    summary: || message!(toy_stack_summary),
    variants: &[
        Variant { name: || message!(toy_stack_plain), id: "pancakes" },
        Variant { name: || message!(toy_stack_burnt), id: "burnt" },
        Variant { name: || message!(toy_stack_books), id: "books" },
        Variant { name: || message!(toy_stack_titled_books), id: "burnt-books" },
    ],
};

impl Expert for Stack {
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

    fn decode(self, _board: &Board, code: Code) -> Move {
        search::decode(self, code)
    }

    fn records(self, goal: &Board) -> Records {
        records::of(self, goal)
    }
}
