//! Each puzzle's own [`Notation`](super::dialect::Notation).

mod backspin;
mod beads;
mod custom;
mod stack;
mod tiles;
