//! Bead tracks: pattern databases up to 32 beads, counting bounds beyond.

mod database;
mod patterns;
mod placements;
mod pruning;
mod space;

use alloc::boxed::Box;

use self::{patterns::Patterns, placements::MOST_BEADS, space::BeadSpace};
use super::rules::Track;
use crate::{
    Board, Move, Piece,
    search::{Code, Prover, Tiered},
    traits::Searchable,
};

impl Searchable for Track {
    type Space = BeadSpace;

    fn space(self, board: &Board) -> BeadSpace {
        BeadSpace::new(self, board)
    }

    /// A code is the index at which the flip starts.
    fn decode(self, _pieces: &[Piece], code: Code) -> Move {
        Move::Turn(code.into())
    }

    #[inline]
    fn tuned_prover(self, board: &Board) -> Option<Box<dyn Prover>> {
        if self.beads() > MOST_BEADS {
            return None;
        }
        Some(Box::new(Tiered::new(Patterns::new(self, board))))
    }

    fn is_quickly_proved(self, count: usize, _is_tuned: bool) -> bool {
        count <= if self.is_oval() { 14 } else { 12 }
    }
}
