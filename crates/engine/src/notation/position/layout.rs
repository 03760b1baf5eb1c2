//! The lines, rows and words into which the text of a position is divided.

use alloc::{string::String, vec::Vec};

use crate::values::Piece;

pub(crate) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(crate) const CLOSERS: [char; 3] = [']', ')', '}'];
pub(super) const ROW_ENDS: [char; 4] = ['/', ']', ')', '}'];

pub(crate) struct Line {
    /// Its number, from 1, or 0 if the text has no other line.
    pub number: usize,
    pub text: String,
}

/// The pieces on one line, or in one pair of brackets.
pub(crate) struct Row {
    pub length: usize,
    /// For each empty cell, how many of the row's pieces come before it.
    pub empty_cells: Vec<usize>,
}

/// The numbers of a list, and how they were laid out.
pub(crate) struct Listing<'a> {
    pub lines: &'a [Line],
    pub pieces: Vec<Piece>,
    pub rows: Vec<Row>,
    /// Whether a first line gave the size. It is not among the pieces or the rows.
    pub has_size: bool,
}

pub(crate) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|[](){}\"`".contains(c)
}

/// The words of a text, without their quotes. `'3'` is a quoted 3, but `3'` is a burnt one.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    fn unquoted(word: &str) -> &str {
        word.strip_prefix('\'').map_or(word, |rest| rest.strip_suffix('\'').unwrap_or(rest))
    }
    text.split(|c| is_separator(c) || c == '/').map(unquoted).filter(|word| !word.is_empty())
}
