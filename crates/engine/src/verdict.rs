//! Whether a goal can be reached, with the reason in English.

use alloc::string::String;

use crate::{Board, text};

/// Whether a board can be solved, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solvable: bool,
    /// A few sentences in English. [`text::verdict`] also names other goals that could be reached.
    pub reason: String,
}

impl Board {
    /// Whether the goal can be reached, and why.
    ///
    /// ```
    /// use permuzzle_engine::Board;
    ///
    /// let verdict = Board::read("line-5-4".parse()?, "2,1,3,4,5", "")?.verdict();
    /// assert!(!verdict.solvable);
    /// assert!(verdict.reason.starts_with("This position cannot reach the default goal"));
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn verdict(&self) -> Verdict {
        Verdict { solvable: self.is_solvable(), reason: text::own_goal_verdict(self).text() }
    }
}
