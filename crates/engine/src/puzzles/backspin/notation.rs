//! Backspin's id, and its moves: `A0` to `B17`.

use alloc::string::String;

use permuzzle_messages::{Message, message};

use super::{
    forms::initials,
    rules::Disk,
    slots::{DiskColours, FACE_SLOTS},
};
use crate::{
    Error, Move, Piece,
    error::invalid,
    notation::{
        Form,
        forms::{borders, case_number},
    },
    traits::Notation,
};

const ID: &str = "backspin";
/// The colours as notation, which is the same in every language.
pub(super) const COLOUR_NAMES: [&str; 12] = [
    "red", "yellow", "blue", "green", "orange", "white", "purple", "pink", "teal", "black",
    "brown", "grey",
];

impl Notation for Disk {
    const ID_FORMS: &[&str] = &[ID];

    fn from_id(id: &str) -> Option<Result<Self, Error>> {
        (id == ID).then_some(Ok(Self))
    }

    fn id(self) -> String {
        ID.into()
    }

    fn read_move(self, prefix: &str, number: usize) -> Option<Move> {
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

    fn rows(self) -> usize {
        2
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
