//! What several kinds of question ask of a board.

use permuzzle_engine::{Board, Move, Piece};

/// The board after some moves, if they are legal.
pub(crate) fn after(board: &Board, moves: &[Move]) -> Option<Board> {
    let mut board = board.clone();
    moves.iter().try_for_each(|&mv| board.play(mv).map(drop)).ok()?;
    Some(board)
}

/// Each list of pieces that is the same position: one, or for an oval each rotation.
pub(super) fn rotations(board: &Board) -> impl Iterator<Item = Vec<Piece>> {
    let pieces = board.pieces();
    let count = if board.puzzle().is_ring() { pieces.len() } else { 1 };
    (0..count).map(|first| [&pieces[first..], &pieces[..first]].concat())
}
