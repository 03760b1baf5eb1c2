//! Hints that follow a player's moves.

use alloc::vec::Vec;

use super::board::Board;
use crate::values::{Move, Progress};

/// What is known about the way to the goal from a board that a player keeps changing.
///
/// The way is only ever replaced by a shorter one, so following it cannot go round in circles.
///
/// ```
/// use permuzzle_engine::{Board, Guide, Move, rules::End};
///
/// let flip = |count| Move::Flip(End::Top, count);
/// let mut guide = Guide::new(&Board::read("pancakes".parse()?, "2,1,3", "")?);
/// guide.learn(&[flip(2)], 1);
///
/// // After a wrong move, the way to the goal begins by taking it back.
/// guide.follow(flip(3));
/// assert_eq!(guide.next_move(), Some(flip(3)));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guide {
    board: Board,
    /// The moves to the goal, with the last one first.
    way: Option<Vec<Move>>,
    at_least: usize,
}

impl Guide {
    /// A guide that knows no way yet, unless the board is solved.
    pub fn new(board: &Board) -> Self {
        let solved = board.is_solved();
        Self { board: board.clone(), way: solved.then(Vec::new), at_least: usize::from(!solved) }
    }

    /// The board after the moves that have been followed.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The first move of the best way that is known.
    pub fn next_move(&self) -> Option<Move> {
        self.way.as_ref()?.last().copied()
    }

    /// The best way that is known.
    pub fn way(&self) -> Vec<Move> {
        self.way.iter().flatten().rev().copied().collect()
    }

    /// The bounds on the distance left, once there is a way.
    pub fn distance(&self) -> Option<Progress> {
        Some(Progress { at_least: self.at_least, found: self.way.as_ref()?.len() })
    }

    /// Takes in a solver's result for the present board.
    pub fn learn(&mut self, moves: &[Move], lower_bound: usize) {
        self.at_least = self.at_least.max(lower_bound);
        if self.way.as_ref().is_none_or(|way| moves.len() < way.len()) {
            self.way = Some(moves.iter().rev().copied().collect());
        }
    }

    /// Follows a move, which changes the distance by at most one. An illegal move changes nothing.
    pub fn follow(&mut self, mv: Move) {
        let before = self.board.clone();
        let Ok(back) = self.board.play(mv) else { return };
        if self.board.is_solved() {
            *self = Self::new(&self.board);
            return;
        }
        if self.board == before {
            return;
        }
        self.at_least = self.at_least.saturating_sub(1).max(1);
        match &mut self.way {
            Some(way) if way.last() == Some(&mv) => drop(way.pop()),
            Some(way) => way.push(back),
            None => {}
        }
    }
}
