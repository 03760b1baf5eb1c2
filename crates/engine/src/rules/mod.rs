//! Pieces, moves, and the shape of each puzzle.
//!
//! Every move either reverses a window of a row or slides a piece into a hole: see [`Action`].

pub(crate) mod goal;
mod homes;
mod moves;
mod piece_set;
pub(crate) mod pieces;

pub use moves::{Action, Direction, End, IllegalMove, Move};
pub use pieces::{HOLE, hole, place_of};

pub(crate) use self::{
    homes::{homes, swaps},
    piece_set::check_same_pieces,
    pieces::{distinct_sizes, is_run, is_whole_set, sorted_sizes},
};
pub use crate::puzzles::{
    backspin::slots as backspin, beads::rules::Track, stack::rules::Stack, tiles::rules::Grid,
};
