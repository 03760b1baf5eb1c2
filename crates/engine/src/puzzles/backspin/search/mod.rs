//! Backspin. Each colour needs some number of moves, whatever the others do. A move either brings
//! that bound down by one or puts it up by one, so a solution is the bound plus its *waste*: two
//! for each move of the second kind. Search looks for the solution with the least.

mod bound;
mod depth_first;
mod position;
mod prover;
mod space;
mod spokes_game;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;

use self::{prover::DiskProver, space::DiskSpace};
use super::rules::Disk;
use crate::{
    Board, Move, Piece,
    search::{Code, Prover},
    traits::Searchable,
};

impl Searchable for Disk {
    type Space = DiskSpace;

    fn space(self, board: &Board) -> DiskSpace {
        DiskSpace::new(board)
    }

    /// A code is the slot of the ball that moves.
    fn decode(self, _pieces: &[Piece], code: Code) -> Move {
        Move::Ball(code.into())
    }

    #[inline]
    fn tuned_prover(self, board: &Board) -> Option<Box<dyn Prover>> {
        Some(Box::new(DiskProver::new(board)))
    }

    fn is_quickly_proved(self, _count: usize, _is_tuned: bool) -> bool {
        true
    }
}
