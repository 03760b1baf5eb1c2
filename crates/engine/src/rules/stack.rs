//! A stack's pieces and flips.

use alloc::{string::String, vec::Vec};

use super::kind::Rules;
use crate::values::{Action, End, Error, IllegalMove, Move, Piece, invalid};

/// A stack of pancakes, flipped from the top, or a shelf of books, flipped from either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    /// Whether the pieces are books.
    pub shelf: bool,
    /// Whether a flip also turns each piece over.
    pub burnt: bool,
}

impl Stack {
    pub(crate) const ALL: [Self; 4] = [
        Self { shelf: false, burnt: false },
        Self { shelf: false, burnt: true },
        Self { shelf: true, burnt: false },
        Self { shelf: true, burnt: true },
    ];

    /// The ends that can be flipped. The first is where the list of pieces starts.
    pub(crate) fn ends(self) -> &'static [End] {
        if self.shelf { &[End::Left, End::Right] } else { &[End::Top] }
    }

    /// The puzzle's id.
    pub(crate) fn name(self) -> &'static str {
        match (self.shelf, self.burnt) {
            (false, false) => "pancakes",
            (false, true) => "burnt",
            (true, false) => "books",
            (true, true) => "burnt-books",
        }
    }
}

impl Rules for Stack {
    fn id(self) -> String {
        self.name().into()
    }

    fn places(self) -> Option<usize> {
        None
    }

    fn is_burnt(self) -> bool {
        self.burnt
    }

    fn check_piece(self, item: usize, piece: Piece) -> Result<(), Error> {
        match piece {
            0 => Err(invalid!(error_zero_size, item)),
            ..0 if !self.burnt => Err(invalid!(
                error_negative_size,
                item,
                piece,
                burnt = Self { burnt: true, ..self }.name()
            )),
            _ => Ok(()),
        }
    }

    fn legal_moves(self, pieces: &[Piece]) -> Vec<Move> {
        let flips = |&end| (1..=pieces.len()).map(move |count| Move::Flip(end, count));
        self.ends().iter().flat_map(flips).collect()
    }

    fn action(self, pieces: &[Piece], mv: Move) -> Result<Action, IllegalMove> {
        let Move::Flip(end, count) = mv else { return Err(IllegalMove::OtherPuzzle) };
        if !self.ends().contains(&end) {
            return Err(IllegalMove::OtherPuzzle);
        }
        if !(1..=pieces.len()).contains(&count) {
            return Err(IllegalMove::PastStack(pieces.len()));
        }
        let start = if end == End::Right { pieces.len() - count } else { 0 };
        Ok(Action::Reverse { start, len: count, turn_over: self.burnt })
    }
}
