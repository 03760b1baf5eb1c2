//! The second layer: what each puzzle's moves do, and a board on which they are played.

pub mod backspin;
mod board;
mod grid;
mod guide;
mod history;
mod kind;
#[doc(hidden)]
pub mod labels;
mod names;
mod puzzle;
mod stack;
mod track;

pub use self::{
    board::Board,
    grid::Grid,
    guide::Guide,
    history::History,
    names::{Definition, write_definitions},
    puzzle::Puzzle,
    stack::Stack,
    track::Track,
};
pub(crate) use self::{kind::Rules, labels::block_letter, puzzle::dispatch};
pub use crate::values::{Action, Direction, End, HOLE, IllegalMove, Move, hole, place_of};
