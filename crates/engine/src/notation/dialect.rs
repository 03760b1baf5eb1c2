//! How a puzzle's moves and positions are written.

use alloc::vec::Vec;

use permuzzle_messages::{Message, message};

use super::{
    notes::Notes,
    position::{Form, Listing, Row},
    tokens::{Letter, Token},
};
use crate::{
    rules::Rules,
    values::{Error, Move, Piece, invalid, limits, whole_number},
};

/// A puzzle's own notation. The readers in [`crate::notation`] do the rest: brackets, repeats and
/// names in moves; separators, ranges, comments and titles in positions.
pub(crate) trait Notation: Rules {
    /// The move that a word is, such as `f3`.
    fn read_move(self, word: &str) -> Option<Move>;

    /// How moves are written, for an error to say.
    fn move_form(self) -> Message;

    /// A number of moves, in the word for this puzzle's.
    fn move_count(self, count: usize) -> Message {
        message!(engine_move_count, count)
    }

    /// One of the toy's own letters, with the number after it if there is one.
    fn read_letter(self, _letter: char, _number: Option<u32>) -> Option<Letter> {
        None
    }

    /// The moves that a text with such letters in it stands for. A named sequence has no context.
    fn resolve_letters(
        self,
        _tokens: &[Token],
        _context: Option<LetterContext>,
    ) -> Result<Vec<Move>, Error> {
        Err(invalid!(error_letters_in_name))
    }

    /// Whether a token counts when moves are numbered.
    fn counts_as_move(self, _token: Token) -> bool {
        true
    }

    /// A move made `shift` places further on, as `g(4)` at character `at` asks.
    fn shifted(self, _mv: Move, _shift: i64, at: usize) -> Result<Move, Error> {
        Err(invalid!(error_no_shift, at))
    }

    /// Checks that writing moves backwards takes them back, as `'` assumes.
    fn check_invertible(self) -> Result<(), Error> {
        Ok(())
    }

    /// The ways to write a position that are rewritten as a list, in the order in which they are
    /// tried.
    fn forms(self) -> &'static [Form];

    /// Why a text that another program made cannot be read, if it is of that kind.
    fn foreign_text(self, _text: &str) -> Option<Message> {
        None
    }

    /// Whether a position may be written as hexadecimal digits.
    fn takes_hexadecimal(self) -> bool {
        false
    }

    /// The piece that a word such as "red" stands for.
    fn named_piece(self, _word: &str) -> Option<Piece> {
        None
    }

    /// Whether a digit for each place can only be a position, even if they are the wrong pieces.
    fn is_always_digits(self) -> bool {
        false
    }

    /// The number that stands for the hole in a list that has no 0.
    fn blank_number(self) -> Option<Piece> {
        None
    }

    /// If the first line of a position begins with a heading such as `4x4:`, a note on it and the
    /// rest of the line. There are `following` lines after this one.
    fn read_heading(
        self,
        _line: &str,
        _following: usize,
    ) -> Result<Option<(Message, &str)>, Error> {
        Ok(None)
    }

    /// Whether the first of several `rows` gives the puzzle's size. `size` is that row's numbers,
    /// and `rest` those of the others.
    fn is_size_row(self, size: &[usize], rest: &[Piece], _rows: &[Row]) -> Result<bool, Error> {
        Ok(size == [rest.len()] && self.places().is_none_or(|places| places == rest.len()))
    }

    /// Whether the first number of a list is its count or its number in a set, given the rest.
    fn is_case_number(self, _number: Piece, _rest: &[Piece]) -> bool {
        false
    }

    /// Changes pieces that were counted in some other way to the puzzle's own.
    fn renumber(self, _pieces: &mut [Piece], _notes: &mut Notes) {}

    /// Refuses a text that could be read in two ways, and notes whatever else a user should know.
    fn check_ambiguity(self, _listing: &Listing, _notes: &mut Notes) -> Result<(), Error> {
        Ok(())
    }

    /// Checks that the rows in which a position was written suit the puzzle's shape.
    fn check_rows(self, _rows: &[Row]) -> Result<(), Error> {
        Ok(())
    }
}

/// What the meaning of a letter may depend on.
#[derive(Clone, Copy)]
pub(crate) struct LetterContext<'a> {
    /// The position before the first move.
    pub pieces: &'a [Piece],
    pub letters_move_blank: bool,
}

/// The two parts of a word such as `f3`. The first may be empty.
pub(crate) fn prefix_and_number(word: &str) -> Option<(&str, usize)> {
    let (prefix, digits) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    Some((prefix, whole_number(digits).filter(|&number| number <= limits::LABEL)? as usize))
}
