//! A game, with its undo and redo.

use alloc::{string::ToString, vec::Vec};

use super::{board::Board, names::Definition};
use crate::values::{Error, Move, invalid, limits};

/// A game: a start, a line of legal moves, and how many of them are played.
///
/// Undo, redo, a solution waiting to be watched and a shared link are all this one thing.
///
/// ```
/// use permuzzle_engine::{Board, History, notation::read_moves};
///
/// let board = Board::read("pancakes".parse()?, "3,2,4,1", "")?;
/// let moves = read_moves(board.puzzle(), "2 3 4")?;
/// let mut history = History::new(board);
/// history.plan(&moves)?;
/// history.seek(3);
/// assert!(history.current().is_solved());
///
/// history.seek(2);
/// assert_eq!(history.current().pieces(), [4, 3, 2, 1]);
/// assert_eq!(history.ahead(), &moves[2..]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Board,
    current: Board,
    moves: Vec<Move>,
    /// `inverses[i]` takes back `moves[i]`.
    inverses: Vec<Move>,
    at: usize,
    /// Sequences that the player has named.
    pub definitions: Vec<Definition>,
}

impl History {
    /// A game with no moves.
    pub fn new(start: Board) -> Self {
        Self {
            current: start.clone(),
            start,
            moves: Vec::new(),
            inverses: Vec::new(),
            at: 0,
            definitions: Vec::new(),
        }
    }

    /// A new game from `start`. Named sequences carry over if it is the same puzzle.
    pub fn restarted(&self, start: Board) -> Self {
        let is_same = start.puzzle() == self.start.puzzle();
        let definitions = if is_same { self.definitions.clone() } else { Vec::new() };
        Self { definitions, ..Self::new(start) }
    }

    /// The board before any move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board after the moves that are played.
    pub fn current(&self) -> &Board {
        &self.current
    }

    /// Every move, played or not.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many moves are played: the move count.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The moves that redo would play.
    pub fn ahead(&self) -> &[Move] {
        &self.moves[self.at..]
    }

    /// The move that takes back the last one played.
    pub fn undoing(&self) -> Option<Move> {
        self.at.checked_sub(1).map(|last| self.inverses[last])
    }

    /// Whether these moves could be played next. An error counts them from 1.
    pub fn check(&self, moves: &[Move]) -> Result<(), Error> {
        self.inverses_of(moves, 1).map(drop)
    }

    /// Replaces what lies ahead, and plays none of it. On an error nothing changes.
    pub fn plan(&mut self, moves: &[Move]) -> Result<(), Error> {
        let inverses = self.inverses_of(moves, self.at + 1)?;
        self.moves.truncate(self.at);
        self.moves.extend_from_slice(moves);
        self.inverses.truncate(self.at);
        self.inverses.extend_from_slice(&inverses);
        Ok(())
    }

    fn inverses_of(&self, moves: &[Move], first_number: usize) -> Result<Vec<Move>, Error> {
        if self.at + moves.len() > limits::MOVES {
            return Err(invalid!(error_too_many_moves));
        }
        let mut board = self.current.clone();
        let inverse = |(number, &mv): (usize, &Move)| {
            board.play(mv).map_err(|why| Error::IllegalMove { number, text: mv.to_string(), why })
        };
        (first_number..).zip(moves).map(inverse).collect()
    }

    /// Plays a move. What lay ahead is kept only if this is its first move.
    pub fn play(&mut self, mv: Move) -> Result<(), Error> {
        if self.ahead().first() != Some(&mv) {
            self.plan(&[mv])?;
        }
        self.seek(self.at + 1);
        Ok(())
    }

    /// Undoes or redoes until `at` moves are played, or all of them.
    pub fn seek(&mut self, at: usize) {
        for mv in self.way_to(at) {
            self.current.play(mv).expect("every move was checked when it was planned");
        }
        self.at = at.min(self.moves.len());
    }

    /// The moves that [`seek`](Self::seek) would make.
    pub fn way_to(&self, at: usize) -> Vec<Move> {
        let back = self.inverses.get(at..self.at).unwrap_or_default().iter().rev();
        let forward = self.moves.get(self.at..at.min(self.moves.len())).unwrap_or_default();
        back.chain(forward).copied().collect()
    }
}
