//! Sequences of moves that a player has named.

use alloc::{format, string::String, vec::Vec};

use crate::values::Move;

/// A named sequence of moves, such as `g = f0 f2 f0 f4 f2 f0`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    pub name: String,
    /// What follows the `=`, as it was written but for spacing.
    pub source: String,
    /// The moves that it stands for, of which a name that only slides the beads has none.
    pub moves: Vec<Move>,
}

/// Definitions as text that moves may follow.
pub fn write_definitions(definitions: &[Definition]) -> String {
    definitions.iter().map(|Definition { name, source, .. }| format!("{name}={source};")).collect()
}
