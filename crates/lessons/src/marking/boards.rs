//! What several kinds of question ask of a board.

use permuzzle_engine::{Board, Piece};

/// Each list of pieces that is the same position: one, or for an oval each rotation.
pub(super) fn rotations(board: &Board) -> impl Iterator<Item = Vec<Piece>> {
    let pieces = board.pieces();
    let count = if board.puzzle().is_ring() { pieces.len() } else { 1 };
    (0..count).map(|first| [&pieces[first..], &pieces[..first]].concat())
}
