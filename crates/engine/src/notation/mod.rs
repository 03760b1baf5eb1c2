//! Positions and moves as text.
//!
//! The readers take what people really write: rows, brackets, comments and ranges in positions,
//! and repeats, inverses and names in moves. The writers give the one plain form.

mod characters;
mod goals;
mod lists;
mod moves;
mod names;
mod notes;
mod position;
mod switches;
mod tokens;

pub use lists::{write_list, write_position};
pub use moves::{ParsedMoves, read_moves, read_sequence};
pub use names::{Definition, write_definitions};
pub use position::{Reading, read_position};
pub use switches::Switches;

pub(crate) use self::{
    lists::{read_sizes, whole_number},
    notes::Notes,
    position::{Line, PieceList, Row, is_separator, words},
    tokens::{Letter, Token},
};
#[doc(hidden)]
#[expect(deprecated)]
pub use crate::deprecated::read_written;
