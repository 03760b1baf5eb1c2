//! Stacks and shelves. A flip parts one pair of neighbours and makes one, so each pair that the
//! goal does not have, a gap, costs a flip.

mod dual;
mod lookahead;
mod numbering;
mod space;

use alloc::boxed::Box;

use self::{dual::Dual, numbering::RIGHT, space::StackSpace};
use crate::{
    rules::{Board, Stack},
    search::{Code, Ida, Prover, Searchers, Space},
    values::{End, Move},
};

pub(crate) fn space(stack: Stack, board: &Board) -> impl Space + use<> {
    StackSpace::new(stack, board)
}

#[inline]
pub(super) fn searchers(stack: Stack, board: &Board) -> Searchers {
    let tuned = tuned_prover(stack, board);
    let is_quickly_proved =
        board.pieces().len() <= if tuned.is_some() && !stack.burnt { 90 } else { 30 };
    Searchers::new(space(stack, board), tuned, is_quickly_proved)
}

/// Takes the shortest arrays that the pieces fit in.
#[inline]
fn tuned_prover(stack: Stack, board: &Board) -> Option<Box<dyn Prover>> {
    dual_prover::<32>(stack, board)
        .or_else(|| dual_prover::<48>(stack, board))
        .or_else(|| dual_prover::<80>(stack, board))
        .or_else(|| dual_prover::<112>(stack, board))
        .or_else(|| dual_prover::<248>(stack, board))
}

fn dual_prover<const N: usize>(stack: Stack, board: &Board) -> Option<Box<dyn Prover>> {
    Some(Box::new(Ida::new(Dual::<N>::new(stack, board)?)))
}

pub(super) fn decode(stack: Stack, code: Code) -> Move {
    let end = if code > RIGHT { End::Right } else { stack.ends()[0] };
    Move::Flip(end, usize::from(code % RIGHT))
}
