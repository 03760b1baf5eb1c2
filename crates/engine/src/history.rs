use alloc::{string::ToString, vec::Vec};

use crate::{Board, Error, Move, limits};

/// A game: a start, a line of legal moves, and how many of them are played.
///
/// Undo, redo, a solution waiting to be watched and a shared link are all this one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Board,
    current: Board,
    moves: Vec<Move>,
    /// `inverses[i]` takes back `moves[i]`.
    inverses: Vec<Move>,
    at: usize,
}

impl History {
    pub fn new(start: Board) -> Self {
        Self { current: start.clone(), start, moves: Vec::new(), inverses: Vec::new(), at: 0 }
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn current(&self) -> &Board {
        &self.current
    }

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

    /// Replaces what lies ahead, and plays none of it. On an error nothing changes.
    pub fn plan(&mut self, moves: &[Move]) -> Result<(), Error> {
        if self.at + moves.len() > limits::MOVES {
            return Err(Error::TooManyMoves);
        }
        let mut board = self.current.clone();
        let mut inverses = Vec::with_capacity(moves.len());
        for (number, &mv) in (self.at + 1..).zip(moves) {
            let illegal = |why| Error::IllegalMove { number, text: mv.to_string(), why };
            inverses.push(board.play(mv).map_err(illegal)?);
        }
        self.moves.splice(self.at.., moves.iter().copied());
        self.inverses.splice(self.at.., inverses);
        Ok(())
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
        let at = at.min(self.moves.len());
        let back = self.inverses.get(at..self.at).unwrap_or_default().iter().rev();
        let forward = self.moves.get(self.at..at).unwrap_or_default();
        for &mv in back.chain(forward) {
            self.current.play(mv).expect("every move was checked when it was planned");
        }
        self.at = at;
    }
}
