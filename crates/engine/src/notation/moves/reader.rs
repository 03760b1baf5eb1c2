//! A text of moves, and the tokens that have been read from it so far.

use alloc::vec::Vec;

use super::cursor::Cursor;
use crate::{
    notation::{Notes, Token},
    rules::Puzzle,
    values::{Error, invalid, limits},
};

/// More than the limit on moves, since sliding the beads is not a move.
pub(super) const MOST_TOKENS: usize = 4 * limits::MOVES;

pub(super) struct Reader<'a> {
    pub puzzle: &'a Puzzle,
    pub cursor: Cursor<'a>,
    pub tokens: Vec<Token>,
    pub notes: &'a mut Notes,
    /// Whether any of the toy's own letters have been read, in a name too.
    pub has_letters: bool,
    /// The first thing that has a meaning, but may well have been meant otherwise.
    pub doubt: Option<Error>,
}

impl<'a> Reader<'a> {
    pub fn new(puzzle: &'a Puzzle, cursor: Cursor<'a>, notes: &'a mut Notes) -> Self {
        Self { puzzle, cursor, tokens: Vec::new(), notes, has_letters: false, doubt: None }
    }

    pub fn push(&mut self, token: Token) -> Result<(), Error> {
        if self.tokens.len() == MOST_TOKENS {
            return Err(invalid!(error_too_many_moves));
        }
        self.tokens.push(token);
        Ok(())
    }
}
