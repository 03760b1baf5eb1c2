//! Reading a sequence of moves.
//!
//! ```text
//! text       = { definition | item }
//! definition = name "=" { item } ( ";" | end of line )
//! item       = atom [ "'" ] [ power ]
//! atom       = word | "(" { item } ")" | "[" { item } "]" | commutator | "conj(a, b)"
//! commutator = "[" { item } "," { item } "]" | "comm(a, b)"
//! power      = "^2" | "^-2" | "^(-2)" | "^{-2}" | "**2" | "⁻²"
//! ```
//!
//! `cursor` has the characters and powers, `items` the brackets, `words` the moves and letters,
//! `definitions` the names, and `oval` the slides.

mod cursor;
mod definitions;
mod items;
mod names;
mod oval;
mod parsed;
mod reader;
mod resolve;
mod words;

use alloc::vec::Vec;

use self::parsed::read;
use crate::{
    notation::Switches,
    rules::{Board, Definition, Puzzle},
    values::{Error, Move},
};

pub use self::parsed::ParsedMoves;

/// Reads moves, expanding names and repeats such as `(f0 f1)^3`. Playing them shows whether they
/// are legal.
///
/// ```
/// use permuzzle_engine::notation::{read_moves, write_list};
///
/// let moves = read_moves(&"topspin".parse()?, "g = f0 f1; g^2 g(4)'")?;
/// assert_eq!(write_list(&moves), "f0,f1,f0,f1,f5,f4");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_moves(puzzle: &Puzzle, text: &str) -> Result<Vec<Move>, Error> {
    read(puzzle, None, text, &mut Vec::new())?.sure().map(|parsed| parsed.moves)
}

/// As [`read_moves`], for a text that a person wrote to be played on `board`, with some names
/// already defined. Those that the text defines are added.
///
/// ```
/// use permuzzle_engine::{Board, Move, notation::{Switches, read_sequence}};
///
/// let board = Board::read("tiles-2x2".parse()?, "1 2 / 3 0", "")?;
/// let moves = read_sequence(&board, "DR", &mut Vec::new(), Switches::default())?;
/// assert_eq!(moves, [Move::Tile(2), Move::Tile(1)]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read_sequence(
    board: &Board,
    text: &str,
    definitions: &mut Vec<Definition>,
    switches: Switches,
) -> Result<Vec<Move>, Error> {
    ParsedMoves::read(board, text, definitions, switches).map(|parsed| parsed.moves)
}
