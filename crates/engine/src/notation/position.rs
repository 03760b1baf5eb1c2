use alloc::{string::String, vec::Vec};

use super::{plain, whole_number};
use crate::{Error, Piece, Puzzle, error::excerpt, limits, rules::HOLE};

const RANGE: &str = "…";

/// Reads a list of pieces. [`Board`](crate::Board) checks that they are the right ones.
pub fn read_position(puzzle: Puzzle, text: &str) -> Result<Vec<Piece>, Error> {
    limits::check_text(text)?;
    let text: String = text.chars().map(plain).collect();
    let text = text.replace("...", RANGE).replace("..", RANGE).replace(RANGE, " … ");
    if let Some(pieces) = unseparated_digits(puzzle, text.trim()) {
        return Ok(pieces);
    }
    let mut reader = Reader { puzzle, pieces: Vec::new(), in_range: false };
    let mut row_lengths = Vec::new();
    for row in text.split(['\n', '\r', '/', ']']) {
        let before = reader.pieces.len();
        for word in row.split(is_separator).filter(|word| !word.is_empty()) {
            reader.read_word(word)?;
        }
        if reader.pieces.len() > before {
            row_lengths.push(reader.pieces.len() - before);
        }
    }
    if reader.in_range {
        return Err(Error::OpenRange(reader.pieces.len()));
    }
    check_rows(puzzle, &row_lengths)?;
    Ok(reader.pieces)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;|[(){}\"".contains(c)
}

/// `3241` is a list only when its digits are exactly the pieces; otherwise it is one number.
fn unseparated_digits(puzzle: Puzzle, text: &str) -> Option<Vec<Piece>> {
    let digits: Vec<Piece> =
        text.chars().map(|c| Some(c.to_digit(10)? as Piece)).collect::<Option<_>>()?;
    let are_pieces = match puzzle.places() {
        Some(_) => crate::board::check_pieces(puzzle, &digits).is_ok(),
        None => digits.len() <= 9 && (1..=digits.len() as Piece).all(|size| digits.contains(&size)),
    };
    are_pieces.then_some(digits)
}

/// Tiles typed as rows must have the board's shape; one row, or one number a row, says nothing.
fn check_rows(puzzle: Puzzle, row_lengths: &[usize]) -> Result<(), Error> {
    let Puzzle::Tiles(grid) = puzzle else { return Ok(()) };
    if row_lengths.len() == 1 || row_lengths.iter().all(|&length| length == 1) {
        return Ok(());
    }
    match row_lengths.iter().position(|&length| length != grid.width()) {
        Some(row) => {
            Err(Error::WrongRow { row: row + 1, found: row_lengths[row], needed: grid.width() })
        }
        None => Ok(()),
    }
}

struct Reader {
    puzzle: Puzzle,
    pieces: Vec<Piece>,
    /// Dots were read, and the next number ends their range.
    in_range: bool,
}

impl Reader {
    fn read_word(&mut self, word: &str) -> Result<(), Error> {
        if word == RANGE {
            if self.in_range || self.pieces.is_empty() {
                return Err(Error::OpenRange(self.pieces.len() + 1));
            }
            self.in_range = true;
            return Ok(());
        }
        // Where a dash could be a minus sign it is never taken as a separator.
        if !self.puzzle.is_burnt() && word.split('-').all(|part| !part.is_empty()) {
            return word.split('-').try_for_each(|part| self.read_item(part));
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

    fn piece(&self, word: &str) -> Result<Piece, Error> {
        let has_hole = matches!(self.puzzle, Puzzle::Tiles(_) | Puzzle::Backspin);
        if has_hole && matches!(word, "_" | "x" | "X") {
            return Ok(HOLE);
        }
        let (sign, digits) = match word.strip_prefix('-').or(word.strip_suffix('\'')) {
            Some(digits) => (-1, digits),
            None => (1, word.strip_prefix('+').unwrap_or(word)),
        };
        let item = self.pieces.len() + 1;
        match whole_number(digits) {
            Some(size) if size <= limits::LABEL => Ok(sign * size as Piece),
            Some(_) => Err(Error::LabelTooLarge { item, text: excerpt(word) }),
            None => Err(Error::NotANumber { item, text: excerpt(word) }),
        }
    }

    fn count_to(&mut self, last: Piece) -> Result<(), Error> {
        let Some((&first, earlier)) = self.pieces.split_last() else {
            return Err(Error::OpenRange(1));
        };
        let step = (last - first).signum();
        // "2, 4, ..., 10" means steps of two to its writer, so counting in ones would misread it.
        if let [before] = earlier
            && (first - before) * step > 1
        {
            return Err(Error::UnevenRange(self.pieces.len()));
        }
        (1..=(last - first).abs()).try_for_each(|i| self.push(first + i * step))
    }

    fn push(&mut self, piece: Piece) -> Result<(), Error> {
        if self.pieces.len() == *limits::STACK.end() {
            return Err(Error::PieceCount);
        }
        self.pieces.push(piece);
        Ok(())
    }
}
