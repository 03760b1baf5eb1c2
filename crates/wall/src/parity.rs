//! A number to write under each position, from which a class can see for itself which can be done.

use permuzzle_engine::{
    Board,
    maths::{Invariant, Permutation},
};
use permuzzle_messages::{Message, message};

pub struct Parity {
    /// The number, as the sum that it is.
    pub sum: String,
    pub is_odd: bool,
    /// A sentence on what has been counted, which is the same for all of a wall.
    pub meaning: Message,
}

impl Parity {
    /// Tiles have their inversions, and other pieces their swaps. Equal or burnt pieces have neither.
    pub fn of(board: &Board) -> Option<Self> {
        let (sum, total, meaning) = match Invariant::of(board) {
            Some(tiles) if tiles.counts_rows() => {
                let sum = format!("{} + {}", tiles.order.inversions(), tiles.blank_rows);
                (sum, tiles.total(), message!(wall_parity_with_rows))
            }
            Some(tiles) => {
                (tiles.total().to_string(), tiles.total(), message!(wall_parity_inversions))
            }
            None if board.puzzle().is_burnt() => return None,
            None => {
                let swaps = Permutation::of_position(board)?.fewest_swaps().len();
                (swaps.to_string(), swaps, message!(wall_parity_swaps))
            }
        };
        Some(Self { sum, is_odd: total % 2 == 1, meaning })
    }
}
