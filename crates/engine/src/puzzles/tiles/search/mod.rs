//! Sliding tiles: additive pattern databases up to 25 cells, distances and conflicts beyond.

mod additive;
mod database;
mod partition;
mod placements;
mod space;

use alloc::boxed::Box;

use self::{additive::Views, space::TileSpace};
use super::rules::Grid;
use crate::{
    Board, Move, Piece,
    search::{Code, Prover, Tiered},
    traits::Searchable,
};

impl Searchable for Grid {
    type Space = TileSpace;

    fn space(self, board: &Board) -> TileSpace {
        TileSpace::new(self, board)
    }

    /// A code is the cell that the tile slides from.
    fn decode(self, pieces: &[Piece], code: Code) -> Move {
        Move::Tile(pieces[usize::from(code)])
    }

    #[inline]
    fn tuned_prover(self, board: &Board) -> Option<Box<dyn Prover>> {
        match self.cells() {
            ..=16 => Some(Box::new(Tiered::new(Views::<u64, 4>::new(self, board)))),
            17..=25 => Some(Box::new(Tiered::new(Views::<u128, 8>::new(self, board)))),
            _ => None,
        }
    }

    fn is_quickly_proved(self, count: usize, _is_tuned: bool) -> bool {
        count <= 16
    }
}
