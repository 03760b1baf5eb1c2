//! How well some cases bear out the shape that gave them.

use alloc::vec::Vec;

use super::{Case, WrittenCase};
use crate::{
    notation::{Switches, read_position},
    rules::{Board, Puzzle},
    values::{Goal, Piece, is_whole_set, sorted_sizes},
};

/// Counts of cases.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    /// The good cases that have their puzzle's usual pieces. Any numbers at all make a stack, but
    /// these seldom come about by mistake.
    pub convincing: usize,
    /// The good cases that have the same pieces as the one before.
    alike: usize,
    /// The cases that can be read, and have more than one piece.
    pub good: usize,
    /// The pieces in the good cases.
    pub pieces: usize,
    pub cases: usize,
    last_sizes: Vec<Piece>,
}

impl Evidence {
    pub fn of(cases: &[Case]) -> Self {
        let mut evidence = Self::default();
        cases.iter().for_each(|case| evidence.add(case.written.as_ref().ok()));
        evidence
    }

    /// Counts one more case, which is `None` if it is too broken to have parts.
    pub fn add(&mut self, case: Option<&WrittenCase>) {
        self.cases += 1;
        let Some(WrittenCase { puzzle, position, goal }) = case else { return };
        let is_goal_good = || goal.is_empty() || is_goal_of(puzzle, position, goal);
        if let Some(pieces) = pieces_of(puzzle, position).filter(|_| is_goal_good()) {
            self.good += 1;
            self.convincing += usize::from(are_usual(puzzle, &pieces));
            let sizes = sorted_sizes(&pieces);
            self.alike += usize::from(sizes == self.last_sizes);
            self.last_sizes = sizes;
            self.pieces += pieces.len();
        }
    }

    pub fn fits(&self) -> bool {
        2 * self.good > self.cases
    }

    /// Whether most cases have the same pieces, which is also unlikely to be chance.
    pub fn is_regular(&self) -> bool {
        self.alike > 0 && 2 * (self.alike + 1) > self.cases
    }

    pub fn convinces(&self) -> bool {
        2 * self.convincing > self.cases
    }
}

/// The pieces of a text that is a position of more than one piece.
pub(super) fn pieces_of(puzzle: &Puzzle, text: &str) -> Option<Vec<Piece>> {
    let pieces = (text.len() > 1).then(|| read_position(puzzle, text).ok())??;
    (pieces.len() > 1 && puzzle.could_be_position(&pieces)).then_some(pieces)
}

pub(super) fn are_usual(puzzle: &Puzzle, pieces: &[Piece]) -> bool {
    match puzzle.has_hole() {
        true => puzzle.check_pieces(pieces, &Goal::Ascending).is_ok(),
        false => is_whole_set(pieces),
    }
}

/// Whether a text names a goal, or is an arrangement of a position's pieces.
pub(super) fn is_goal_of(puzzle: &Puzzle, position: &str, text: &str) -> bool {
    let is_position = |text| pieces_of(puzzle, text).is_some();
    (Goal::called(text).is_some() || is_position(text))
        && Board::parse_without_advice(puzzle, position, text, Switches::default()).is_ok()
}
