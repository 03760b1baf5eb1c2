//! Stacks and shelves. A flip parts one pair of neighbours and makes one, so each pair that the
//! goal does not have, a gap, costs a flip.

mod dual;
mod lookahead;
mod numbering;
mod space;

use alloc::boxed::Box;

use self::{dual::Dual, numbering::RIGHT, space::StackSpace};
use super::rules::Stack;
use crate::{
    Board, Move, Piece,
    rules::End,
    search::{Code, Ida, Prover},
    traits::Searchable,
};

impl Searchable for Stack {
    type Space = StackSpace;

    fn space(self, board: &Board) -> StackSpace {
        StackSpace::new(self, board)
    }

    fn decode(self, _pieces: &[Piece], code: Code) -> Move {
        let end = if code > RIGHT { End::Right } else { self.ends()[0] };
        Move::Flip(end, usize::from(code % RIGHT))
    }

    /// Takes the shortest arrays that the pieces fit in.
    #[inline]
    fn tuned_prover(self, board: &Board) -> Option<Box<dyn Prover>> {
        dual_prover::<32>(self, board)
            .or_else(|| dual_prover::<48>(self, board))
            .or_else(|| dual_prover::<80>(self, board))
            .or_else(|| dual_prover::<112>(self, board))
            .or_else(|| dual_prover::<248>(self, board))
    }

    fn is_quickly_proved(self, count: usize, is_tuned: bool) -> bool {
        count <= if is_tuned && !self.burnt { 90 } else { 30 }
    }
}

fn dual_prover<const N: usize>(stack: Stack, board: &Board) -> Option<Box<dyn Prover>> {
    Some(Box::new(Ida::new(Dual::<N>::new(stack, board)?)))
}
