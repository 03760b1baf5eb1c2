//! Backspin's balls, goal and moves.

use alloc::{string::String, vec::Vec};

use super::{
    names::ball_kind,
    slots::{HOLE_HOME, SLOTS, are_joined, colour, misplaced, neighbours},
};
use crate::{
    rules::kind::Rules,
    values::{Action, Error, Goal, HOLE, IllegalMove, Move, Piece, check_same_pieces, hole},
};

/// The Backspin puzzle, which comes in one size.
#[derive(Clone, Copy)]
pub(crate) struct Disk;

impl Rules for Disk {
    fn id(self) -> String {
        "backspin".into()
    }

    fn places(self) -> Option<usize> {
        Some(SLOTS)
    }

    fn has_hole(self) -> bool {
        true
    }

    fn rows(self) -> usize {
        2
    }

    fn usual_pieces(self, _count: usize) -> Vec<Piece> {
        solved()
    }

    fn check_set(self, pieces: &[Piece]) -> Result<(), Error> {
        check_balls(pieces, &solved())
    }

    fn named_goals(self) -> &'static [Goal] {
        &[Goal::Ascending]
    }

    fn takes_listed_goals(self) -> bool {
        false
    }

    fn named_target(self, _goal: &Goal, _pieces: &[Piece]) -> Vec<Piece> {
        solved()
    }

    /// The hole may be anywhere in its arc.
    fn is_solved(self, pieces: &[Piece], _target: &[Piece]) -> bool {
        misplaced(pieces) == 0
    }

    fn legal_moves(self, pieces: &[Piece]) -> Vec<Move> {
        neighbours(hole(pieces)).map(Move::Ball).collect()
    }

    fn action(self, pieces: &[Piece], mv: Move) -> Result<Action, IllegalMove> {
        let Move::Ball(from) = mv else { return Err(IllegalMove::OtherPuzzle) };
        let to = hole(pieces);
        if from == to {
            return Err(IllegalMove::IsHole);
        }
        if from >= SLOTS || !are_joined(from, to) {
            return Err(IllegalMove::NotBesideHole);
        }
        Ok(Action::Slide { from, to })
    }

    /// A move is named by the ball's slot, so the move back is named by its new one.
    fn inverse(self, mv: Move, action: Action, _after: &[Piece]) -> Move {
        if let Action::Slide { to, .. } = action { Move::Ball(to) } else { mv }
    }
}

/// Checks that there are as many balls of each colour as a disk needs.
pub(crate) fn check_balls(found: &[Piece], needed: &[Piece]) -> Result<(), Error> {
    check_same_pieces(found, needed, |ball| ball_kind(ball).into())
}

pub(crate) fn solved() -> Vec<Piece> {
    (0..SLOTS).map(|slot| if slot == HOLE_HOME { HOLE } else { colour(slot) }).collect()
}
