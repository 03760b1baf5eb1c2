//! Whether a goal can be reached. "No" rests on a quantity that no move changes; "yes" rests on
//! the method, which solves every position that has the right value of it.

pub(crate) mod beads;
pub(crate) mod tiles;

use alloc::string::String;

use crate::{Board, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solvable: bool,
    /// Why, in plain words.
    pub reason: String,
}

pub(crate) fn is_solvable(board: &Board) -> bool {
    match board.puzzle() {
        Puzzle::Beads(track) => beads::obstacle(track, board.pieces(), board.target()).is_none(),
        Puzzle::Tiles(grid) => tiles::Parity::of(grid, board.pieces(), board.target()).agrees(),
        Puzzle::Stack(_) | Puzzle::Backspin => true,
    }
}
