//! Each puzzle's own [`Notation`](super::dialect::Notation).

mod backspin;
mod beads;
mod stack;
mod tiles;
