//! Sliding tiles: additive pattern databases up to 25 cells, distances and conflicts beyond.

mod additive;
mod database;
mod each_way;
mod groups;
mod partition;
mod placements;
mod space;

use alloc::{boxed::Box, vec::Vec};

use self::{additive::Views, each_way::EachWay, space::TileSpace};
use super::{
    equal::{has_equal_tiles, solvable_homes},
    rules::Grid,
};
use crate::{
    Board, Move, Piece,
    rules::{hole, homes},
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
        self.slide_from(pieces, code.into())
    }

    #[inline]
    fn tuned_prover(self, board: &Board) -> Option<Box<dyn Prover>> {
        const MOST_WAYS: usize = 3_000;
        if self.cells() > 25 {
            return None;
        }
        let blank = hole(board.pieces());
        if !has_equal_tiles(board.pieces()) {
            return Some(table_prover(self, homes(board.pieces(), board.target()), blank));
        }
        let ways = solvable_homes(self, board.pieces(), board.target(), MOST_WAYS)?;
        Some(Box::new(EachWay::new(ways, move |homes| table_prover(self, homes, blank))))
    }

    fn is_quickly_proved(self, count: usize, is_tuned: bool) -> bool {
        count <= if is_tuned { 16 } else { 12 }
    }
}

#[inline]
fn table_prover(grid: Grid, homes: Vec<usize>, blank: usize) -> Box<dyn Prover> {
    match grid.cells() {
        ..=16 => Box::new(Tiered::new(Views::<u64, 4>::new(grid, homes, blank))),
        _ => Box::new(Tiered::new(Views::<u128, 8>::new(grid, homes, blank))),
    }
}
