//! On an oval a slide is part of what a sequence does, though it is no move.
//!
//! An index that is written out names the same flip after any slides. So a part that is named,
//! repeated or inverted is first put in a form that does the same wherever it is played: its flips,
//! counted from where it begins, and then its net slide.

use core::iter::repeat_n;

use permuzzle_messages::message;

use super::{reader::Reader, resolve::resolve};
use crate::{
    notation::Token,
    rules::Puzzle,
    values::{Direction, Error},
};

/// How many beads there are, if they are on an oval.
pub(super) fn oval_length(puzzle: &Puzzle) -> Option<usize> {
    puzzle.places().filter(|_| puzzle.is_ring())
}

impl Reader<'_> {
    /// On an oval, how far to the left the tokens from `first` on leave the beads.
    pub fn net_slide(&mut self, first: usize) -> Option<usize> {
        let length = oval_length(self.puzzle)? as isize;
        let mut slide = 0;
        let mut has_index_after_slide = false;
        for token in &self.tokens[first..] {
            slide = (slide + token.slide()).rem_euclid(length);
            has_index_after_slide |= slide != 0 && matches!(token, Token::Move(_));
        }
        if has_index_after_slide {
            self.notes.add(message!(reading_index_after_slide));
        }
        Some(slide as usize)
    }

    /// Whether the tokens from `first` on mix an oval's indexes with its letters or names.
    pub fn is_mixed(&self, first: usize) -> bool {
        let is_index = |token: &Token| matches!(token, Token::Move(_));
        let part = &self.tokens[first..];
        self.puzzle.is_ring() && part.iter().any(is_index) && !part.iter().all(is_index)
    }

    /// On an oval, rewrites the tokens from `first` on as relative flips and a slide.
    pub fn make_relative(&mut self, first: usize) -> Result<(), Error> {
        let Some((left, length)) = self.net_slide(first).zip(oval_length(self.puzzle)) else {
            return Ok(());
        };
        let moves = resolve(self.puzzle, None, &self.tokens.split_off(first))?;
        self.tokens.extend(moves.into_iter().map(Token::Relative));
        self.tokens.extend(match 2 * left <= length {
            true => repeat_n(Token::Slide(Direction::Left), left),
            false => repeat_n(Token::Slide(Direction::Right), length - left),
        });
        Ok(())
    }
}
