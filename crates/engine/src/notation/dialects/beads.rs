//! A track's moves, as `f3` or as the toy's own `L`, `R` and `F`.

use alloc::vec::Vec;

use permuzzle_messages::{Message, and_list, message};

use crate::{
    notation::{
        Form, Letter, LetterContext, Listing, Notation, Notes, Token, forms, prefix_and_number,
    },
    rules::Track,
    values::{Direction, Error, Move, Piece, distinct_sizes, invalid, is_run, limits},
};

impl Notation for Track {
    fn read_move(self, word: &str) -> Option<Move> {
        let (prefix, number) = prefix_and_number(word)?;
        prefix.eq_ignore_ascii_case("f").then_some(Move::Turn(number))
    }

    fn move_count(self, count: usize) -> Message {
        message!(engine_flip_count, count)
    }

    fn move_form(self) -> Message {
        message!(beads_move_form)
    }

    fn read_letter(self, letter: char, number: Option<u32>) -> Option<Letter> {
        match (letter.to_ascii_uppercase(), number) {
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
        // This is where the slides alone would have left the turntable.
        let mut origin = 0;
        for &token in tokens {
            match token {
                Token::Slide(direction) => {
                    let is_left = direction == Direction::Left;
                    let is_at_end = index == if is_left { last } else { 0 };
                    if is_at_end && !self.is_oval() {
                        return Err(invalid!(error_slid_past_end, number = moves.len() + 1));
                    }
                    let step = if is_left { 1 } else { last };
                    [index, origin] = [index, origin].map(|from| (from + step) % self.flips());
                }
                Token::Flip => moves.push(Move::Turn(index)),
                Token::Relative(Move::Turn(start)) if start <= last => {
                    moves.push(Move::Turn((origin + start) % self.flips()));
                    index = origin;
                }
                Token::Move(mv) | Token::Relative(mv) => {
                    moves.push(mv);
                    if let Move::Turn(start) = mv {
                        index = start;
                    }
                }
            }
        }
        Ok(moves)
    }

    fn forms(self) -> &'static [Form] {
        forms::USUAL
    }

    /// `7..1` is one bead too many, and not a seventh case.
    fn is_case_number(self, number: Piece, rest: &[Piece]) -> bool {
        let counts_down = (0..number).rev().zip(rest).all(|(label, bead)| label == *bead);
        rest.len() == self.beads()
            && missing_labels(rest).is_empty()
            && !(counts_down && number as usize >= rest.len())
    }

    /// Any labels will do, but the usual ones with a stray or two may well be mistyped.
    fn check_ambiguity(self, listing: &Listing, notes: &mut Notes) -> Result<(), Error> {
        const MOST_STRAYS: usize = 2;
        let labels = distinct_sizes(&listing.pieces);
        let missing = missing_labels(&labels);
        if !is_run(&labels)
            && labels.len() == self.beads()
            && (1..=MOST_STRAYS).contains(&missing.len())
        {
            let count = missing.len();
            let strays = and_list(labels[labels.len() - count..].iter().copied());
            notes.add(message!(reading_stray_beads, missing = and_list(missing), count, strays));
        }
        Ok(())
    }

    /// Sliding the beads is free.
    fn counts_as_move(self, token: Token) -> bool {
        !matches!(token, Token::Slide(_))
    }

    fn shifted(self, mv: Move, shift: i64, at: usize) -> Result<Move, Error> {
        let Move::Turn(start) = mv else { return Err(invalid!(error_no_shift, at)) };
        let start = start as i64 + shift;
        let flips = self.flips() as i64;
        if !self.is_oval() && !(0..flips).contains(&start) {
            return Err(invalid!(error_shift_past_end, at, last = self.flips() - 1));
        }
        Ok(Move::Turn(start.rem_euclid(flips) as usize))
    }
}

/// Which of the usual labels are not among these: 1 to n, or 0 to n - 1 if there is a 0.
fn missing_labels(beads: &[Piece]) -> Vec<Piece> {
    let first = Piece::from(!beads.contains(&0));
    (first..first + beads.len() as Piece).filter(|label| !beads.contains(label)).collect()
}
