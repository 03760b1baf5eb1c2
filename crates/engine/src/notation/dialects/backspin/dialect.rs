//! Backspin's moves: `A0` to `B17`.

use permuzzle_messages::{Message, message};

use super::forms::{COLOUR_NAMES, initials};
use crate::{
    notation::{
        Form, Notation,
        forms::{borders, case_number},
        prefix_and_number,
    },
    rules::backspin::{Disk, DiskColours, FACE_SLOTS},
    values::{Error, Move, Piece, invalid},
};

impl Notation for Disk {
    fn read_move(self, word: &str) -> Option<Move> {
        let (prefix, number) = prefix_and_number(word)?;
        match prefix {
            _ if number >= FACE_SLOTS => None,
            "a" | "A" => Some(Move::Ball(number)),
            "b" | "B" => Some(Move::Ball(FACE_SLOTS + number)),
            _ => None,
        }
    }

    fn move_form(self) -> Message {
        message!(backspin_move_form)
    }

    fn forms(self) -> &'static [Form] {
        &[case_number, borders, initials]
    }

    fn named_piece(self, word: &str) -> Option<Piece> {
        DiskColours::PALETTE
            .zip(COLOUR_NAMES)
            .find_map(|(colour, name)| name.eq_ignore_ascii_case(word).then_some(colour))
    }

    fn is_always_digits(self) -> bool {
        true
    }

    /// A ball's move is named by its slot, so its inverse depends on where the hole was.
    fn check_invertible(self) -> Result<(), Error> {
        Err(invalid!(error_no_inverse))
    }
}
