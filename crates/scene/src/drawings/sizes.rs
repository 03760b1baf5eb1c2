use alloc::vec::Vec;

use permuzzle_engine::{Board, Piece};

/// How big to draw each size in a stack or on a shelf.
pub(super) struct Sizes {
    distinct: Vec<Piece>,
}

impl Sizes {
    pub(super) fn of(board: &Board) -> Self {
        Self { distinct: board.sizes() }
    }

    /// A piece's size, from 0 for the smallest to 1 for the largest. That is in proportion, unless
    /// two sizes would then look alike, as in 1, 2, 9999; those go by rank.
    pub(super) fn share(&self, piece: Piece) -> f32 {
        let ranks = self.distinct.len() - 1;
        let (smallest, largest) = (self.distinct[0], self.distinct[ranks]);
        match usize::from((largest - smallest).unsigned_abs()) {
            0 => 0.7,
            span if span <= (2 * ranks).max(10) => f32::from(piece.abs() - smallest) / span as f32,
            _ => self.distinct.partition_point(|&size| size < piece.abs()) as f32 / ranks as f32,
        }
    }
}
