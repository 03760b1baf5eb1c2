//! Breadth-first search with only some of a puzzle's moves: for the shortest solution, or to count
//! the positions that they reach. It is for the boards that have no group to ask: tiles and Backspin,
//! whose moves depend on the hole, and stacks past the limit.

use std::collections::BTreeSet;

use permuzzle_engine::{Board, Move, Piece, Reason, Solution, Step, Unsolved};

use crate::{Failure, Finding};

/// Enough for the 181,440 positions of the eight puzzle.
const MOST_PIECES_KEPT: usize = 2_000_000;
const POSITIONS_A_SLICE: usize = 50;

pub(crate) struct OnlySearch {
    allowed: Vec<Move>,
    /// The positions so far, in the order of their distance from the start, which is first.
    reached: Vec<Visited>,
    seen: BTreeSet<Vec<Piece>>,
    /// The index of the first position whose moves have not been tried.
    next: usize,
    /// Whether it goes on past the goal.
    is_counting: bool,
}

struct Visited {
    board: Board,
    /// The index of the position before, and the move from there.
    from: Option<(usize, Move)>,
}

impl OnlySearch {
    pub(crate) fn new(start: Board, allowed: Vec<Move>) -> Self {
        let seen = BTreeSet::from([start.pieces().to_vec()]);
        let reached = vec![Visited { board: start, from: None }];
        Self { allowed, reached, seen, next: 0, is_counting: false }
    }

    pub(crate) fn counting(start: Board, allowed: Vec<Move>) -> Self {
        Self { is_counting: true, ..Self::new(start, allowed) }
    }

    fn ends_at(&self, board: &Board) -> bool {
        !self.is_counting && board.is_solved()
    }

    /// Works for a moment, and returns whether it is finished.
    pub(crate) fn advance(&mut self) -> bool {
        for _ in 0..POSITIONS_A_SLICE {
            let Some(Visited { board, .. }) = self.reached.get(self.next) else { return true };
            if self.ends_at(board) || self.share_done() >= 1.0 {
                return true;
            }
            let here = board.clone();
            for &mv in &self.allowed {
                let mut board = here.clone();
                if board.play(mv).is_ok() && self.seen.insert(board.pieces().to_vec()) {
                    self.reached.push(Visited { board, from: Some((self.next, mv)) });
                }
            }
            self.next += 1;
        }
        false
    }

    pub(crate) fn share_done(&self) -> f64 {
        let pieces = self.reached.len() * self.reached[0].board.pieces().len();
        pieces as f64 / MOST_PIECES_KEPT as f64
    }

    pub(crate) fn finding(&self) -> Finding {
        match self.reached.get(self.next) {
            None if self.is_counting => Finding::Count(self.reached.len()),
            None => Finding::Unsolved(Unsolved::Impossible),
            Some(last) if self.ends_at(&last.board) => {
                Finding::Solution { solution: self.way_to(last), millis: 0.0 }
            }
            Some(_) => Finding::Failure(Failure::TooManyPositions),
        }
    }

    fn way_to(&self, last: &Visited) -> Solution {
        let way_back = std::iter::successors(last.from, |&(before, _)| self.reached[before].from);
        let step = |(_, mv)| Step { reason: Reason::Searched, moves: vec![mv], focus: Vec::new() };
        let mut steps = Vec::from_iter(way_back.map(step));
        steps.reverse();
        Solution { lower_bound: steps.len(), steps }
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Goal, Job, Solver, Tables, notation::read_moves};

    use super::*;

    fn searched(board: &Board, allowed: Vec<Move>) -> Finding {
        let mut search = OnlySearch::new(board.clone(), allowed);
        while !search.advance() {}
        search.finding()
    }

    #[test]
    fn with_every_move_allowed_it_agrees_with_the_solver() {
        for (id, size) in [
            ("pancakes", Some(6)),
            ("burnt-books", Some(4)),
            ("topspin-6-4", None),
            ("tiles-3x2", None),
        ] {
            for seed in 0..10 {
                let solved = Board::solved(id.parse().unwrap(), Goal::Ascending, size).unwrap();
                let mut board = solved.scrambled(seed);
                let mut job = Job::new(&board, Solver::Optimal, 60.0).unwrap();
                job.advance(&mut Tables::default(), || 0.0, f64::INFINITY);
                let every_move = match board.puzzle().has_hole() {
                    true => (1..6).map(Move::Tile).collect(),
                    false => board.legal_moves(),
                };
                let finding = searched(&board, every_move);
                let Finding::Solution { solution, .. } = finding else { panic!("{finding:?}") };
                assert_eq!(solution.progress(), job.progress());
                solution.moves().for_each(|mv| assert!(board.play(mv).is_ok()));
                assert!(board.is_solved());
            }
        }
    }

    #[test]
    fn it_says_impossible_only_when_it_has_seen_every_position() {
        let finding = |position, allowed| {
            let board = Board::read("pancakes".parse().unwrap(), position, "").unwrap();
            searched(&board, read_moves(board.puzzle(), allowed).unwrap())
        };
        assert_eq!(finding("1,2,4,3", "2 3"), Finding::Unsolved(Unsolved::Impossible));
        assert_eq!(
            finding("1..98,100,99", "2 3 4 5 50"),
            Finding::Failure(Failure::TooManyPositions)
        );
    }
}
