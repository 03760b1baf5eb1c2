//! The ids of bead tracks, and moves as `f3` or as the toy's own `L`, `R` and `F`.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::english;

use super::rules::Track;
use crate::{
    Error, Move, limits,
    notation::{Letter, Token, read_sizes},
    rules::Direction,
    traits::{LetterContext, Notation},
};

impl Notation for Track {
    const ID_FORMS: &[&str] = &["topspin", "topspin-N-K", "line-N-K"];

    fn from_id(id: &str) -> Option<Result<Self, Error>> {
        let id = if id == "topspin" { "topspin-20-4" } else { id };
        let oval_sizes = id.strip_prefix("topspin-");
        let [beads, window] = read_sizes(oval_sizes.or(id.strip_prefix("line-"))?, '-')?;
        Some(Self::new(beads, window, oval_sizes.is_some()))
    }

    fn id(self) -> String {
        format!("{}-{}-{}", self.variant_key(), self.beads(), self.window())
    }

    fn variant_key(self) -> String {
        if self.is_oval() { "topspin" } else { "line" }.into()
    }

    fn read_move(self, prefix: &str, number: usize) -> Option<Move> {
        prefix.eq_ignore_ascii_case("f").then_some(Move::Turn(number))
    }

    fn move_form(self) -> &'static str {
        english!(beads_move_form)
    }

    fn read_letter(self, letter: char, number: Option<u32>) -> Option<Letter> {
        match (letter, number) {
            // The number after an F is an index, not a count.
            ('F', Some(index)) => {
                let token = Token::Move(Move::Turn(index as usize));
                (index <= limits::LABEL).then_some(Letter { token, times: 1 })
            }
            ('F' | 'T', _) => Letter::repeated(Token::Flip, number),
            ('L' | '←', _) => Letter::repeated(Token::Slide(Direction::Left), number),
            ('R' | '→', _) => Letter::repeated(Token::Slide(Direction::Right), number),
            _ => None,
        }
    }

    /// The turntable starts at index 0. Sliding the beads left brings the next index on to it.
    fn resolve_letters(
        self,
        tokens: &[Token],
        _context: Option<LetterContext>,
    ) -> Result<Vec<Move>, Error> {
        let last = self.flips() - 1;
        let mut moves = Vec::new();
        let mut index = 0;
        for &token in tokens {
            match token {
                Token::Slide(direction) => {
                    let is_left = direction == Direction::Left;
                    let is_at_end = index == if is_left { last } else { 0 };
                    if is_at_end && !self.is_oval() {
                        return Err(Error::SlidPastEnd(moves.len() + 1));
                    }
                    index = (index + if is_left { 1 } else { last }) % self.flips();
                }
                Token::Flip => moves.push(Move::Turn(index)),
                Token::Move(mv) => {
                    moves.push(mv);
                    if let Move::Turn(start) = mv {
                        index = start;
                    }
                }
            }
        }
        Ok(moves)
    }

    /// Sliding the beads is free.
    fn counts_as_move(self, token: Token) -> bool {
        !matches!(token, Token::Slide(_))
    }

    fn shifted(self, mv: Move, shift: i64, at: usize) -> Result<Move, Error> {
        let Move::Turn(start) = mv else { return Err(Error::NoShift(at)) };
        let start = start as i64 + shift;
        let flips = self.flips() as i64;
        if !self.is_oval() && !(0..flips).contains(&start) {
            return Err(Error::ShiftPastEnd { at, last: self.flips() - 1 });
        }
        Ok(Move::Turn(start.rem_euclid(flips) as usize))
    }
}
