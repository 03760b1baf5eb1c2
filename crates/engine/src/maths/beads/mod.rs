//! What the flips of a bead track can and cannot do.

pub mod blocks;
pub(crate) mod breadth_first;
pub(crate) mod counting;
pub(crate) mod laws;
mod solvability;
