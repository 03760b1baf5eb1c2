//! A position as people write it: `lines` finds the list in a text, `items` reads its numbers, and
//! `shape` fits them to the puzzle.

mod items;
mod layout;
mod lines;
mod list;
mod shape;

pub(crate) use layout::{Line, Row, is_separator, words};
pub(crate) use list::PieceList;
pub use list::{Reading, read_position};
