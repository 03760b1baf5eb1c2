//! A puzzle that is only data: some places, and a permutation of them for each move.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{kind::Rules, move_set::MoveSet};
use crate::values::{Action, IllegalMove, Move, Piece, PlaceMap};

/// Where each place is drawn: right and down, in hundredths of a piece's width.
pub type Layout = &'static [[i16; 2]];

/// A puzzle that is defined by its moves.
///
/// ```
/// use permuzzle_engine::{Board, notation::read_moves};
///
/// let mut board = Board::read("custom:L=(1,2,3);R=(3,4,5)".parse()?, "2,3,1,4,5", "")?;
/// for mv in read_moves(board.puzzle(), "L")? {
///     board.play(mv)?;
/// }
/// assert!(board.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Custom {
    pub(crate) id: String,
    /// Each move, followed by its inverse unless it is its own.
    pub(crate) moves: Vec<(Move, PlaceMap)>,
    pub(crate) layout: Option<Layout>,
    pub(crate) move_set: MoveSet,
}

impl Custom {
    /// How its places are laid out, if its author has said.
    pub fn layout(&self) -> Option<Layout> {
        self.layout
    }

    /// The entry for a move. `T'` has that of `T`, if `T` is its own inverse.
    fn find(&self, mv: Move) -> Option<&(Move, PlaceMap)> {
        [mv, mv.primed()].iter().find_map(|mv| self.moves.iter().find(|(other, _)| other == mv))
    }

    pub(crate) fn has_move(&self, mv: Move) -> bool {
        self.find(mv).is_some()
    }
}

impl Rules for &Custom {
    fn id(self) -> String {
        self.id.clone()
    }

    fn places(self) -> Option<usize> {
        Some(self.move_set.generators.places())
    }

    fn legal_moves(self, _pieces: &[Piece]) -> Vec<Move> {
        self.moves.iter().map(|&(mv, _)| mv).collect()
    }

    fn action(self, _pieces: &[Piece], mv: Move) -> Result<Action, IllegalMove> {
        self.find(mv).map(|&(_, map)| Action::Permute(map)).ok_or(IllegalMove::OtherPuzzle)
    }

    fn inverse(self, mv: Move, _action: Action, _after: &[Piece]) -> Move {
        self.find(mv.primed()).map_or(mv, |&(back, _)| back)
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Custom {}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.id)
    }
}
