//! The positions that a wall lacks.

use std::collections::{BTreeSet, VecDeque};

use permuzzle_engine::{Board, Piece, maths::counting};

use crate::{Find, Inquiry, Subject};

pub(crate) struct Unfound<'a> {
    subject: &'a Subject,
    /// The identities of the finds that count toward the total.
    found: BTreeSet<Vec<Piece>>,
}

impl<'a> Unfound<'a> {
    /// The subject must have a census. A wall of counts is complete without the impossible positions.
    pub fn new(subject: &'a Subject, finds: &[Find]) -> Self {
        let counts =
            |find: &&Find| subject.inquiry == Inquiry::CanItBeDone || find.board.is_solvable();
        let found = finds.iter().filter(counts).map(|find| subject.identity(&find.board));
        Self { subject, found: found.collect() }
    }

    pub fn found(&self) -> usize {
        self.found.len()
    }

    /// How many positions a complete wall has.
    pub fn total(&self) -> usize {
        let total = match self.subject.inquiry {
            Inquiry::FewestMoves => counting::reachable(&self.subject.goal),
            Inquiry::CanItBeDone => counting::arrangements(&self.subject.goal),
        };
        total.to_f64() as usize
    }

    pub fn count(&self) -> usize {
        self.total().saturating_sub(self.found())
    }

    pub fn has(&self, board: &Board) -> bool {
        !self.found.contains(&self.subject.identity(board))
    }

    /// Up to so many of them, in an order that says nothing of how hard they are.
    pub fn some(&self, most: usize) -> Vec<Board> {
        let goal = &self.subject.goal;
        let mut seen = BTreeSet::from([self.subject.identity(goal)]);
        let mut waiting = VecDeque::from([goal.clone()]);
        let mut boards = Vec::new();
        while let Some(board) = waiting.pop_front().filter(|_| boards.len() < most) {
            let neighbours = self.neighbours(&board).into_iter();
            waiting.extend(neighbours.filter(|next| seen.insert(self.subject.identity(next))));
            boards.extend(Some(board).filter(|board| self.has(board)));
        }
        boards.sort_by(|one, other| one.pieces().cmp(other.pieces()));
        boards
    }

    fn neighbours(&self, board: &Board) -> Vec<Board> {
        let after = |mv| board.after(&[mv]);
        match self.subject.inquiry {
            Inquiry::FewestMoves => board.legal_moves().into_iter().filter_map(after).collect(),
            Inquiry::CanItBeDone => {
                let swaps = (1..self.subject.size()).map(|place| board.swapped(place - 1, place));
                swaps.chain([board.turned_over(0)]).collect()
            }
        }
    }
}
