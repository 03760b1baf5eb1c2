//! Boards, moves, steps and verdicts in words.
//!
//! Each function returns a [`Message`](crate::Message): a key in the catalogue with its arguments.
//! A message displays as English.

mod boards;
mod ideas;
mod solutions;
mod toys;

pub use boards::{
    board, defined_moves, goal_on_paper, only, position, reading_moves, reading_order, size,
    unsolved, verdict, writing_moves,
};
pub use ideas::idea;
pub use solutions::{move_count, move_sentence, pieces_moved, quality, step};
pub use toys::{name, toy_name, toy_summary, variant_name};

pub use crate::{
    puzzles::{flip_gain, parity, track_law},
    rules::backspin::colour_name as colour,
};

pub(crate) use boards::verdict_for;
