//! What search needs to know about a puzzle.

use alloc::boxed::Box;

use crate::{
    Board, Move, Piece,
    search::{Code, Prover, Space},
};

/// A [`Space`] is enough for both the `fast` and the `optimal` solver.
pub(crate) trait Searchable: Copy {
    type Space: Space;

    fn space(self, board: &Board) -> Self::Space;

    /// The move that a code stands for when the board has these pieces.
    fn decode(self, pieces: &[Piece], code: Code) -> Move;

    /// A prover that is faster than plain IDA* on the space. Mark it `#[inline]`: see
    /// [`crate::search`].
    #[inline]
    fn tuned_prover(self, _board: &Board) -> Option<Box<dyn Prover>> {
        None
    }

    /// Whether the prover usually finishes within a second on a scramble of `count` pieces.
    fn is_quickly_proved(self, _count: usize, _is_tuned: bool) -> bool {
        false
    }
}
