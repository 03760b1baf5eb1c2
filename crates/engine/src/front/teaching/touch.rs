//! The pieces that a hand goes to for a move.

use alloc::{vec, vec::Vec};

use crate::{
    rules::Board,
    values::{End, Move},
};

/// A flip takes everything up to one end, so only its innermost piece has to be found.
pub fn places_to_touch(board: &Board, mv: Move) -> Vec<usize> {
    let count = board.pieces().len();
    match (mv, board.action(mv)) {
        (_, Err(_)) => Vec::new(),
        (Move::Flip(End::Right, flipped), _) => vec![count - flipped],
        (Move::Flip(_, flipped), _) => vec![flipped - 1],
        (_, Ok(action)) => action.moved(count).collect(),
    }
}
