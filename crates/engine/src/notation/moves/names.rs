//! What each name stands for.

use alloc::{string::String, vec::Vec};

use crate::{
    notation::{Notes, Token},
    rules::Puzzle,
    values::Move,
};

/// The names that a text may use.
pub(super) struct Names {
    pub puzzle: Puzzle,
    pub names: Vec<Name>,
}

pub(super) struct Name {
    pub name: String,
    pub moves: Vec<Move>,
    /// The same moves, and on an oval the net slide. A straight track's slides cannot be repeated
    /// at will, so they are not kept.
    pub tokens: Vec<Token>,
    /// How many tokens its definition came to as it was written.
    pub written: usize,
    pub has_letters: bool,
    /// They are told where the name is used, since its definition stays in a game's link for good.
    pub notes: Notes,
}

impl Names {
    pub fn get(&self, name: &str) -> Option<&Name> {
        self.names.iter().find(|known| known.name == name)
    }
}
