//! What one line of a file of bare positions looks like.

use alloc::{format, string::String, vec::Vec};

use crate::{
    Goal, Puzzle,
    notation::{
        Notes, PieceList, Switches, could_be_pieces, has_words, plain_text, whole_number,
        without_comment, words,
    },
    puzzles::dispatch,
    traits::Notation,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    /// A comment or a border.
    Decoration,
    /// `Case 2`, `Next:` or `>name`.
    Heading,
    /// Other words: a title at the top of a file, and a bad case anywhere else.
    Words,
    /// `3x3` or `3 3`.
    Size,
    /// A count, a size, a case number or a piece, which the next line has to settle.
    LoneNumber(usize),
    /// Too few pieces to be a whole board.
    Row,
    Position,
}

pub(super) struct Line {
    pub number: usize,
    /// Without any comment.
    pub text: String,
    pub kind: Kind,
    /// How many pieces it has, if it can be read by itself.
    pub pieces: Option<usize>,
}

/// How a puzzle's positions are laid out when they are written as they look.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub puzzle: Puzzle,
    pub rows: usize,
    /// The pieces in a row; 0 if the position decides that.
    pub width: usize,
}

impl Layout {
    pub fn of(puzzle: Puzzle) -> Self {
        let rows = dispatch!(puzzle, kind => kind.rows());
        Self { puzzle, rows, width: puzzle.places().unwrap_or_default() / rows }
    }

    pub fn read_line(self, number: usize, written: &str) -> Line {
        let whole = plain_text(written, &mut Notes::default());
        let text = without_comment(&whole);
        let list = PieceList::read(self.puzzle, text, &Goal::Ascending, Switches::default());
        let pieces = list.ok().map(|list| list.pieces.len());
        let is_words = pieces.is_none() && self.is_words(text);
        let kind = match self.lone_number(text) {
            _ if words(&whole).next().is_none() => Kind::Empty,
            _ if self.is_size(text) => Kind::Size,
            _ if pieces == Some(0) => Kind::Decoration,
            _ if text.starts_with('>') || (is_words && is_heading(text)) => Kind::Heading,
            _ if is_words => Kind::Words,
            Some(number) => Kind::LoneNumber(number),
            None if self.is_row(text, pieces) => Kind::Row,
            None => Kind::Position,
        };
        Line { number, text: text.into(), kind, pieces }
    }

    /// A digit for each place is a position, even if they are the wrong ones.
    fn lone_number(self, text: &str) -> Option<usize> {
        let digits = text.trim();
        let is_short = self.puzzle.places().is_none_or(|places| digits.len() < places);
        whole_number(digits).filter(|_| is_short).map(|number| number as usize)
    }

    /// On a board two wide, `2 2` would be a row.
    fn is_size(self, text: &str) -> bool {
        let Self { width, rows, .. } = self;
        let written = Vec::from_iter(words(text)).join(" ");
        let is_pair = [format!("{width} {rows}"), format!("{rows} {width}")].contains(&written);
        rows > 1 && (written == format!("{width}x{rows}") || (is_pair && width > 2))
    }

    /// A row of lettered tiles has a character for each, in capitals if they run together.
    fn is_words(self, text: &str) -> bool {
        let characters = words(text).flat_map(str::chars).count();
        let is_tiles = |word: &str| word.len() == 1 || !word.contains(char::is_lowercase);
        let fits_row = self.rows > 1 && (characters..=characters + 1).contains(&self.width);
        let is_lettered_row = fits_row && words(text).all(is_tiles);
        has_words(self.puzzle, text) && !could_be_pieces(self.puzzle, text) && !is_lettered_row
    }

    /// A row may have a piece too many, or a case number before it.
    fn is_row(self, text: &str, pieces: Option<usize>) -> bool {
        let places = self.rows * self.width;
        let is_whole = match words(text).count() {
            1 => text.trim().len() >= places || pieces >= Some(places),
            count => count > self.width + 1 || (count != self.width && pieces >= Some(places)),
        };
        self.rows > 1 && !is_whole
    }
}

fn is_heading(text: &str) -> bool {
    text.trim_end().ends_with(|c: char| c == ':' || c.is_ascii_digit())
}
