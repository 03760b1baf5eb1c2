//! The flips and lists of stacks and shelves.

use permuzzle_messages::{Message, message};

use super::{
    doubts,
    forms::{genome, side_letters, signs_only},
};
use crate::{
    notation::{
        Form, Letter, Listing, Notation, Notes, Row, Token,
        forms::{borders, case_number, colon_range, cycles_word, letters},
        prefix_and_number,
    },
    rules::Stack,
    values::{End, Error, Move, Piece, distinct_sizes, invalid, limits},
};

impl Notation for Stack {
    fn read_move(self, word: &str) -> Option<Move> {
        let (prefix, number) = prefix_and_number(word)?;
        let end = match prefix {
            "" => End::Top,
            "l" | "L" => End::Left,
            "r" | "R" => End::Right,
            _ => return None,
        };
        self.ends().contains(&end).then_some(Move::Flip(end, number))
    }

    fn move_count(self, count: usize) -> Message {
        message!(engine_flip_count, count)
    }

    fn move_form(self) -> Message {
        if self.shelf {
            message!(stack_move_form_books)
        } else {
            message!(stack_move_form_pancakes)
        }
    }

    /// Papers on pancakes call the flip of four R4, for "reversal".
    fn read_letter(self, letter: char, number: Option<u32>) -> Option<Letter> {
        let count = number
            .filter(|&count| "Rr".contains(letter) && !self.shelf && count <= limits::LABEL)?;
        Some(Letter { token: Token::Move(Move::Flip(End::Top, count as usize)), times: 1 })
    }

    /// In a column of numbers the first may be a piece, even if it counts the others.
    fn is_size_row(self, size: &[usize], rest: &[Piece], rows: &[Row]) -> Result<bool, Error> {
        let counts_the_rest = size == [rest.len()];
        let is_column = rows.len() == 1 + rest.len();
        let has = |size: Piece| rest.iter().any(|piece| piece.abs() == size);
        if counts_the_rest && is_column && rest.len() > 1 && (1..=rest.len() as Piece).all(has) {
            return Err(invalid!(error_size_or_piece, number = rest.len()));
        }
        Ok(counts_the_rest && !is_column)
    }

    fn forms(self) -> &'static [Form] {
        match self.burnt {
            true => &[
                colon_range,
                case_number,
                signs_only,
                borders,
                genome,
                side_letters,
                cycles_word,
                letters,
            ],
            false => &[colon_range, case_number, borders, genome, cycles_word, letters],
        }
    }

    /// Programs count from 0. A burnt 0 could not show its side.
    fn renumber(self, pieces: &mut [Piece], notes: &mut Notes) {
        let sizes = distinct_sizes(pieces);
        let is_from_zero = sizes.len() > 1 && sizes.iter().copied().eq(0..sizes.len() as Piece);
        if is_from_zero && !self.burnt && pieces.iter().all(|&piece| piece >= 0) {
            pieces.iter_mut().for_each(|piece| *piece += 1);
            notes.add(message!(reading_from_zero));
        }
    }

    fn check_ambiguity(self, listing: &Listing, notes: &mut Notes) -> Result<(), Error> {
        doubts::check(self, listing, notes)
    }
}
