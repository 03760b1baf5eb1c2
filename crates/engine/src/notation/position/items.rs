//! The numbers, blanks and ranges of a list, a row at a time.

use alloc::{boxed::Box, vec::Vec};
use core::ops::RangeInclusive;

use permuzzle_messages::message;

use super::{
    layout::{Line, OPENERS, ROW_ENDS, Row, words},
    ranges,
};
use crate::{
    notation::{Notation, Notes},
    rules::{Puzzle, dispatch},
    values::{Error, HOLE, Piece, excerpt, invalid, limits, whole_number},
};

const RANGE: &str = "…";
pub(super) const CELL_ENDS: [char; 4] = [',', ';', '\t', '|'];
const BLANKS: [&str; 14] =
    ["x", "b", "*", ".", "-", "--", "-1", "·", "□", "blank", "empty", "hole", "null", "none"];

pub(crate) fn is_blank(puzzle: &Puzzle, word: &str) -> bool {
    puzzle.has_hole()
        && (word.chars().all(|c| c == '_')
            || BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word)))
}

pub(super) fn named_piece(puzzle: &Puzzle, word: &str) -> Option<Piece> {
    dispatch!(puzzle, kind => kind.named_piece(word.trim_end_matches('.')))
}

/// A whole number as spreadsheets and programs save it: `3`, `3.`, `3.00` or `3.0E+00`.
pub(super) fn whole_value(word: &str) -> Option<u32> {
    let (mantissa, exponent) = word.split_once(['e', 'E']).unzip();
    let mantissa = mantissa.unwrap_or(word);
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let places = match exponent {
        Some(exponent) => whole_number(exponent.strip_prefix('+').unwrap_or(exponent))? as usize,
        // 3.000 may be three thousand.
        None if fraction.len() == 3 => return None,
        None => 0,
    };
    let fraction = fraction.trim_end_matches('0');
    let zeros = places.checked_sub(fraction.len())?.min(10);
    whole_number(whole).and(whole_number(&[whole, fraction, &"0".repeat(zeros)].concat()))
}

pub(super) struct Items<'a> {
    puzzle: Puzzle,
    pub pieces: Vec<Piece>,
    pub rows: Vec<Row>,
    notes: &'a mut Notes,
    /// Dots were read, and the next number ends their range.
    in_range: bool,
    /// The indexes of the pieces in each range.
    ranges: Vec<RangeInclusive<usize>>,
}

impl<'a> Items<'a> {
    pub fn read(puzzle: &Puzzle, lines: &[Line], notes: &'a mut Notes) -> Result<Self, Error> {
        let mut items = Self {
            puzzle: puzzle.clone(),
            pieces: Vec::new(),
            rows: Vec::new(),
            notes,
            in_range: false,
            ranges: Vec::new(),
        };
        for line in lines {
            line.text.split(ROW_ENDS).try_for_each(|row| items.read_row(row)).map_err(|error| {
                if line.number == 0 { error } else { Error::OnLine(line.number, Box::new(error)) }
            })?;
        }
        if items.in_range {
            return Err(invalid!(error_open_range, item = items.pieces.len()));
        }
        ranges::check(puzzle, &items.pieces, &items.ranges)?;
        Ok(items)
    }

    fn read_row(&mut self, row: &str) -> Result<(), Error> {
        // The comma before an inner bracket divides rows, not cells.
        let bracket = row.find(OPENERS).filter(|&at| words(&row[..at]).next().is_none());
        let first = self.pieces.len();
        let mut empty_cells = Vec::new();
        for cell in row[bracket.unwrap_or(0)..].split(CELL_ENDS) {
            if words(cell).next().is_none() {
                empty_cells.push(self.pieces.len() - first);
            }
            words(cell).try_for_each(|word| self.read_word(word))?;
        }
        if self.pieces.len() > first {
            self.rows.push(Row { length: self.pieces.len() - first, empty_cells });
        }
        Ok(())
    }

    fn read_word(&mut self, word: &str) -> Result<(), Error> {
        if word == RANGE {
            if self.in_range || self.pieces.is_empty() {
                return Err(invalid!(error_open_range, item = self.pieces.len() + 1));
            }
            self.in_range = true;
            self.notes.add(message!(reading_dots));
            return Ok(());
        }
        // Where a dash could be a minus sign it is never taken as a separator.
        let divides = !self.puzzle.is_burnt() && !is_blank(&self.puzzle, word);
        if divides
            && word.contains('-')
            && (word == "-" || word.split('-').all(|part| !part.is_empty()))
        {
            self.notes.add(message!(reading_dashes));
            return word
                .split('-')
                .filter(|part| !part.is_empty())
                .try_for_each(|part| self.read_item(part));
        }
        // One underscore may be the blank, or may mark thousands.
        if word.matches('_').count() > 1 && word.split('_').all(|it| whole_number(it).is_some()) {
            self.notes.add(message!(reading_underscores));
            return word.split('_').try_for_each(|part| self.read_item(part));
        }
        self.read_item(word)
    }

    fn read_item(&mut self, word: &str) -> Result<(), Error> {
        let piece = self.piece(word)?;
        if core::mem::take(&mut self.in_range) {
            return self.count_to(piece);
        }
        self.push(piece)
    }

    fn piece(&mut self, word: &str) -> Result<Piece, Error> {
        if is_blank(&self.puzzle, word) {
            self.notes.add(message!(reading_blank_word, word = excerpt(word)));
            return Ok(HOLE);
        }
        if let Some(piece) = named_piece(&self.puzzle, word) {
            return Ok(piece);
        }
        if word.ends_with('\'') {
            self.notes.add(message!(reading_apostrophe));
        }
        let (sign, number) = match word.strip_prefix('-').or(word.strip_suffix('\'')) {
            Some(number) => (-1, number),
            None => (1, word.strip_prefix('+').unwrap_or(word)),
        };
        let item = self.pieces.len() + 1;
        match whole_value(number) {
            Some(size) if size <= limits::LABEL => Ok(sign * size as Piece),
            Some(_) => Err(invalid!(error_label_too_large, item, text = excerpt(word))),
            None => Err(invalid!(error_not_a_number, item, text = excerpt(word))),
        }
    }

    fn count_to(&mut self, last: Piece) -> Result<(), Error> {
        let Some((&first, earlier)) = self.pieces.split_last() else {
            return Err(invalid!(error_open_range, item = 1));
        };
        let step = (last - first).signum();
        let start = earlier.len();
        (1..=(last - first).abs()).try_for_each(|i| self.push(first + i * step))?;
        self.ranges.extend((last != first).then(|| start..=self.pieces.len() - 1));
        Ok(())
    }

    /// Adds a piece. One more than the limit is allowed, since the first may be a size.
    fn push(&mut self, piece: Piece) -> Result<(), Error> {
        if self.pieces.len() > *limits::STACK.end() {
            return Err(invalid!(error_piece_count));
        }
        self.pieces.push(piece);
        Ok(())
    }
}
