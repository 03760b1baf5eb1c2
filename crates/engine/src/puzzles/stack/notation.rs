//! The ids and flips of stacks and shelves, and the lists that could be misread as one.

use alloc::string::String;
use core::ops::RangeInclusive;

use permuzzle_messages::{english, message};

use super::rules::Stack;
use crate::{
    Error, Move, Piece,
    error::excerpt,
    limits,
    notation::{Letter, Line, Notes, Row, Token, whole_number, words},
    rules::End,
    traits::Notation,
};

impl Notation for Stack {
    const ID_FORMS: &[&str] = &["pancakes", "burnt", "books", "burnt-books"];

    fn from_id(id: &str) -> Option<Result<Self, Error>> {
        let stack = Self { shelf: id.ends_with("books"), burnt: id.starts_with("burnt") };
        (stack.name() == id).then_some(Ok(stack))
    }

    fn id(self) -> String {
        self.name().into()
    }

    fn read_move(self, prefix: &str, number: usize) -> Option<Move> {
        let end = match prefix {
            "" => End::Top,
            "l" | "L" => End::Left,
            "r" | "R" => End::Right,
            _ => return None,
        };
        self.ends().contains(&end).then_some(Move::Flip(end, number))
    }

    fn move_form(self) -> &'static str {
        if self.shelf {
            english!(stack_move_form_books)
        } else {
            english!(stack_move_form_pancakes)
        }
    }

    /// Papers on pancakes call the flip of four R4, for "reversal".
    fn read_letter(self, letter: char, number: Option<u32>) -> Option<Letter> {
        let count =
            number.filter(|&count| letter == 'R' && !self.shelf && count <= limits::LABEL)?;
        Some(Letter { token: Token::Move(Move::Flip(End::Top, count as usize)), times: 1 })
    }

    fn has_bottom(self) -> bool {
        !self.shelf
    }

    /// In a column of numbers the first may be a piece, even if it counts the others.
    fn is_size_row(self, size: &[usize], rest: &[Piece], rows: &[Row]) -> Result<bool, Error> {
        let counts_the_rest = size == [rest.len()];
        let is_column = rows.len() == 1 + rest.len();
        let has = |size: Piece| rest.iter().any(|piece| piece.abs() == size);
        if counts_the_rest && is_column && rest.len() > 1 && (1..=rest.len() as Piece).all(has) {
            return Err(Error::SizeOrPiece(rest.len()));
        }
        Ok(counts_the_rest && !is_column)
    }

    /// Any numbers at all make a stack, so what looks like something else has to be asked about.
    fn check_ambiguity(
        self,
        lines: &[Line],
        pieces: &[Piece],
        rows: &[Row],
        notes: &mut Notes,
    ) -> Result<(), Error> {
        let is_column = rows.len() > 1 && pieces.len() < 2 * rows.len();
        for line in lines {
            if self.burnt && pieces.len() > 1 {
                check_brackets(line.text)?;
            }
            check_commas(line.text, &[';', '\t', '"'], 1..=3, is_column)?;
            check_commas(line.text, &[' ', ';', '\t', '"'], 3..=3, is_column)?;
        }
        if has_numbered_rows(pieces, rows) {
            return Err(Error::NumberedRows);
        }
        if rows.len() > 1 && rows.len() < pieces.len() {
            notes.add(message!(reading_rows, rows = rows.len()));
        }
        let has_gap = |row: &Row| row.empty_cells.iter().any(|at| (1..row.length).contains(at));
        if rows.iter().any(has_gap) {
            notes.add(message!(reading_empty_cells));
        }
        if matches!(pieces, &[size] if size > 99) && !lines[0].text.contains(',') {
            notes.add(message!(reading_one_piece));
        }
        Ok(())
    }
}

/// An accountant writes -3 as `(3)`.
fn check_brackets(line: &str) -> Result<(), Error> {
    let bracketed = line.split('(').skip(1).find_map(|rest| whole_number(rest.split_once(')')?.0));
    bracketed.map_or(Ok(()), |size| Err(Error::BracketedSize(size)))
}

/// Among cells that `cell_ends` divide, a comma with this many digits after it may be a decimal
/// point or may mark thousands.
fn check_commas(
    line: &str,
    cell_ends: &[char],
    digits: RangeInclusive<usize>,
    is_column: bool,
) -> Result<(), Error> {
    let mut cells = line.split(cell_ends).filter(|cell| words(cell).next().is_some());
    let is_one_number = |cell: &&str| {
        cell.trim().split_once(',').is_some_and(|(whole, part)| {
            whole_number(whole).and(whole_number(part)).is_some() && digits.contains(&part.len())
        })
    };
    let has_other_cells = cells.clone().count() > 1 || is_column;
    match cells.find(is_one_number) {
        Some(cell) if has_other_cells => Err(Error::OneNumberOrTwo(excerpt(cell.trim()))),
        _ => Ok(()),
    }
}

/// Whether there are two columns, of which the first counts up in ones.
fn has_numbered_rows(pieces: &[Piece], rows: &[Row]) -> bool {
    let is_numbered = |(row, pair): (Piece, &[Piece])| pair[0] == pieces[0] + row;
    rows.len() > 2
        && rows.iter().all(|row| row.length == 2)
        && (0..).zip(pieces.chunks(2)).all(is_numbered)
}
