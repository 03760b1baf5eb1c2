//! One folder for each kind of puzzle.

pub(crate) mod backspin;
pub(crate) mod beads;
mod stack;
mod tiles;
