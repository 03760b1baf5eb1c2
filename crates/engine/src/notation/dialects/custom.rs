//! A custom puzzle's moves, which are written as their names.

use alloc::{string::ToString, vec::Vec};

use permuzzle_messages::{Message, comma_list, message};

use crate::{
    notation::{Form, Letter, Notation, Token, forms},
    rules::Custom,
    values::{Move, NamedMove},
};

impl Notation for &Custom {
    fn read_move(self, word: &str) -> Option<Move> {
        NamedMove::called(word).map(Move::Named).filter(|&mv| self.has_move(mv))
    }

    fn move_form(self) -> Message {
        const MOST_LISTED: usize = 12;
        let mut names = Vec::from_iter(self.moves.iter().map(|(mv, _)| mv.to_string()));
        if names.len() > MOST_LISTED {
            names.splice(MOST_LISTED.., ["…".into()]);
        }
        message!(custom_move_form, names = comma_list(names))
    }

    /// Names of one letter may be run together, as in `TR2T`.
    fn read_letter(self, letter: char, number: Option<u32>) -> Option<Letter> {
        Letter::repeated(Token::Move(self.read_move(letter.encode_utf8(&mut [0; 4]))?), number)
    }

    fn forms(self) -> &'static [Form] {
        forms::USUAL
    }
}
