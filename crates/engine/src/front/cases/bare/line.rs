//! What one line of a file of bare positions looks like.

use alloc::{format, string::String, vec::Vec};

use crate::{
    front::cases::{evidence::are_usual, shape::Role, table::role_named},
    notation::{
        Notes, PieceList, Switches, could_be_pieces, has_words, is_border, plain_text,
        without_comment, words,
    },
    rules::Puzzle,
    values::{Goal, Piece, whole_number},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Border,
    /// `Case 2`, `Next:` or `>name`.
    Heading,
    /// Other words: a title at the top of a file, and a bad case anywhere else.
    Words,
    /// `3x3` or `3 3`.
    Size,
    /// One number that is too short to be a whole board.
    Number(usize),
    /// Too few pieces to be a whole board.
    Row,
    Position,
}

pub(super) struct Line {
    /// Its text in plain characters, without any comment.
    pub text: String,
    pub kind: Kind,
    /// Its pieces, if it can be read by itself. If not, there are none.
    pub pieces: Vec<Piece>,
}

/// How a puzzle's positions are laid out when they are written as they look.
#[derive(Clone)]
pub(super) struct Layout {
    pub puzzle: Puzzle,
    pub rows: usize,
    /// The pieces in a row, or 0 if the position decides that.
    pub width: usize,
}

impl Line {
    /// Whether it is, or begins with, a label such as `goal:`.
    pub fn names_goal(&self) -> bool {
        let (label, rest) = self.text.split_once([':', '=']).unwrap_or((&self.text, ""));
        let is_prose = self.kind == Kind::Words && Goal::called(rest.trim()).is_none();
        role_named(label) == Some(Role::Goal) && !is_prose
    }
}

impl Layout {
    pub fn of(puzzle: &Puzzle) -> Self {
        let rows = puzzle.rows();
        Self { puzzle: puzzle.clone(), rows, width: puzzle.places().unwrap_or_default() / rows }
    }

    pub fn read_line(&self, written: &str) -> Line {
        let whole = plain_text(written, &mut Notes::default());
        let text = without_comment(&whole);
        let list = PieceList::read(&self.puzzle, text, &Goal::Ascending, Switches::default());
        let pieces = list.ok().filter(|list| self.is_meant(list, text)).map(|list| list.pieces);
        let pieces = pieces.unwrap_or_default();
        let is_words = pieces.is_empty() && self.is_words(text);
        let kind = match self.lone_number(text) {
            _ if words(text).next().is_none() => Kind::Empty,
            _ if self.is_size(text) => Kind::Size,
            _ if pieces.is_empty() && is_border(text) => Kind::Border,
            _ if text.starts_with('>') || (is_words && is_heading(&whole)) => Kind::Heading,
            _ if is_words => Kind::Words,
            Some(number) => Kind::Number(number),
            None if self.is_row(text, pieces.len()) => Kind::Row,
            None => Kind::Position,
        };
        Line { text: text.into(), kind, pieces }
    }

    /// Whether a line that can be read is no accident, as `x y z` and `Total: 2` are.
    fn is_meant(&self, list: &PieceList, text: &str) -> bool {
        match list.pieces.len() {
            1 => !text.contains([':', '=']) || text.contains([',', '[']),
            _ => !list.has_letters || self.rows > 1 || are_usual(&self.puzzle, &list.pieces),
        }
    }

    /// With a digit for each place, or one fewer, a number is a position even if it is a bad one.
    fn lone_number(&self, text: &str) -> Option<usize> {
        let [digits] = Vec::from_iter(words(text).take(2))[..] else { return None };
        let is_short = self.puzzle.places().is_none_or(|places| digits.len() + 1 < places);
        // `12,` and `[12]` are stacks of one, but a spreadsheet pads a count with several commas.
        let is_stack = text.trim().strip_suffix(',') == Some(digits) || text.contains('[');
        whole_number(digits)
            .filter(|_| is_short && !(is_stack && self.width == 0))
            .map(|number| number as usize)
    }

    /// On a board two wide, `2 2` would be a row.
    fn is_size(&self, text: &str) -> bool {
        let Self { width, rows, .. } = self;
        let written = Vec::from_iter(words(text).take(3)).join(" ");
        let is_pair = [format!("{width} {rows}"), format!("{rows} {width}")].contains(&written);
        *rows > 1 && (written == format!("{width}x{rows}") || (is_pair && *width > 2))
    }

    /// A row of lettered tiles has a character for each, in capitals if they run together.
    fn is_words(&self, text: &str) -> bool {
        let characters = words(text).flat_map(str::chars).count();
        let is_tiles = |word: &str| word.len() == 1 || !word.contains(char::is_lowercase);
        let fits_row = self.rows > 1 && (characters..=characters + 1).contains(&self.width);
        let is_lettered_row = fits_row && words(text).all(is_tiles);
        has_words(&self.puzzle, text) && !could_be_pieces(&self.puzzle, text) && !is_lettered_row
    }

    /// A row may have a piece too many, or a case number before it.
    fn is_row(&self, text: &str, pieces: usize) -> bool {
        let places = self.rows * self.width;
        let is_whole = match words(text).count() {
            1 => text.trim().len() + 1 >= places || pieces >= places,
            count => count > self.width + 1 || (count != self.width && pieces >= places),
        };
        self.rows > 1 && !is_whole
    }
}

fn is_heading(text: &str) -> bool {
    text.trim_end().ends_with(|c: char| c == ':' || c.is_ascii_digit()) && !text.contains(',')
}
