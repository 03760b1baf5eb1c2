//! Whether a goal can be reached, with the reason in English.

use alloc::string::String;

use crate::{Board, text};

/// Whether a board can be solved, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solvable: bool,
    /// A few sentences in English; see [`text::verdict`].
    pub reason: String,
}

impl Board {
    /// Whether the goal can be reached, and why.
    pub fn verdict(&self) -> Verdict {
        Verdict { solvable: self.is_solvable(), reason: text::verdict(self).text() }
    }
}
