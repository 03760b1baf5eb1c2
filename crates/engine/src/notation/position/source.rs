//! A position's text while it is being rewritten.

use alloc::vec::Vec;

use super::layout::Line;
use crate::{notation::Notes, rules::Puzzle, values::Error};

/// One of the [ways to write a position](super::forms).
pub(crate) type Form = fn(&mut Source) -> Result<(), Error>;

/// The text of a position, on its way to being read.
pub(crate) struct Source<'a> {
    pub puzzle: &'a Puzzle,
    /// The lines that have words, without their comments.
    pub lines: Vec<Line>,
    pub notes: Notes,
    /// Whether the pieces were written as letters.
    pub has_letters: bool,
    /// Whether the text says that it is in cycle notation.
    pub says_cycles: bool,
}

impl Source<'_> {
    /// The lines at the end that are all of some kind. A title or a size may come before them.
    pub fn last_lines(&mut self, is_of_kind: impl Fn(&str) -> bool) -> &mut [Line] {
        // No position is so long, and a text that is should be refused at once.
        const MOST_BYTES: usize = 10_000;
        let mut bytes = 0;
        let other = self.lines.iter().rposition(|line| {
            bytes += line.text.len();
            bytes > MOST_BYTES || !is_of_kind(&line.text)
        });
        &mut self.lines[other.map_or(0, |other| other + 1)..]
    }
}
