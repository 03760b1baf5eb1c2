//! A position of a puzzle, with its goal.

use alloc::{string::ToString, vec::Vec};

use permuzzle_messages::{Message, t};

use crate::{
    Action, Error, Goal, Move, Piece, Puzzle, limits,
    notation::{PieceList, Switches},
    puzzles::dispatch,
    rules::{IllegalMove, distinct_sizes},
    traits::{Rules, Solvability},
};

/// A valid position of a puzzle, with its goal. It may well be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    puzzle: Puzzle,
    goal: Goal,
    target: Vec<Piece>,
    pieces: Vec<Piece>,
}

/// A board that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub board: Board,
    /// A sentence on how the position was taken, if it was not a plain list.
    pub note: Option<Message>,
}

impl Board {
    pub fn new(puzzle: Puzzle, pieces: Vec<Piece>, goal: Goal) -> Result<Self, Error> {
        Self::checked(puzzle, pieces, goal).map_err(Error::into_english)
    }

    pub(crate) fn checked(puzzle: Puzzle, pieces: Vec<Piece>, goal: Goal) -> Result<Self, Error> {
        puzzle.check_pieces(&pieces)?;
        let target = puzzle.target(&goal, &pieces)?;
        Ok(Self { puzzle, goal, target, pieces })
    }

    /// Reads a position and a goal; an empty goal is the default one.
    pub fn read(puzzle: Puzzle, position: &str, goal: &str) -> Result<Self, Error> {
        let parsed = Self::parse(puzzle, position, goal, Switches::default());
        parsed.map(|parsed| parsed.board).map_err(Error::into_english)
    }

    /// As [`read`](Self::read), with a sentence on how the position was taken if it was not plain.
    #[inline(never)]
    pub fn parse(
        puzzle: Puzzle,
        position: &str,
        goal: &str,
        switches: Switches,
    ) -> Result<Parsed, Error> {
        let list = PieceList::read(puzzle, position, switches)?;
        let note = list.explanation();
        let board = Self::checked(puzzle, list.pieces, Goal::parse(puzzle, goal, switches)?)?;
        Ok(Parsed { board, note })
    }

    /// The board standing at its goal. A stack takes its pieces from a listed goal, or else is
    /// 1 to `size`, or else of the usual size.
    pub fn solved(puzzle: Puzzle, goal: Goal, size: Option<usize>) -> Result<Self, Error> {
        Self::checked_solved(puzzle, goal, size).map_err(Error::into_english)
    }

    pub(crate) fn checked_solved(
        puzzle: Puzzle,
        goal: Goal,
        size: Option<usize>,
    ) -> Result<Self, Error> {
        const USUAL_STACK: usize = 7;
        let count = match (puzzle.places(), size) {
            (Some(pieces), Some(size)) if size != pieces => {
                return Err(Error::FixedSize { puzzle: puzzle.to_string(), pieces });
            }
            (places, size) => places.or(size).unwrap_or(USUAL_STACK),
        };
        if !limits::STACK.contains(&count) {
            return Err(Error::PieceCount);
        }
        let pieces = if let Goal::Listed(listed) = &goal {
            puzzle.check_pieces(listed).map_err(Error::in_goal)?;
            if size.is_some_and(|size| size != listed.len()) {
                let puzzle = t!(error_size_asked_for);
                return Err(
                    Error::WrongCount { puzzle, found: listed.len(), needed: count }.in_goal()
                );
            }
            listed.clone()
        } else {
            dispatch!(puzzle, kind => kind.usual_pieces(count))
        };
        Ok(Self::checked(puzzle, pieces, goal)?.at_goal())
    }

    /// The same puzzle and pieces, standing at the goal.
    pub fn at_goal(&self) -> Self {
        self.arranged(self.target.clone())
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal as a position.
    pub fn target(&self) -> &[Piece] {
        &self.target
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The different sizes or labels among the pieces, ascending and without signs.
    pub fn sizes(&self) -> Vec<Piece> {
        distinct_sizes(&self.pieces)
    }

    pub fn is_solved(&self) -> bool {
        dispatch!(self.puzzle, kind => kind.is_solved(&self.pieces, &self.target))
    }

    /// Whether the goal can be reached.
    pub fn is_solvable(&self) -> bool {
        dispatch!(self.puzzle, kind => kind.is_solvable(&self.pieces, &self.target))
    }

    /// What a move would do here.
    pub fn action(&self, mv: Move) -> Result<Action, IllegalMove> {
        dispatch!(self.puzzle, kind => kind.action(&self.pieces, mv))
    }

    /// Plays a move and returns the move that takes it back.
    pub fn play(&mut self, mv: Move) -> Result<Move, IllegalMove> {
        let action = self.action(mv)?;
        action.apply(&mut self.pieces);
        Ok(dispatch!(self.puzzle, kind => kind.inverse(mv, action)))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        dispatch!(self.puzzle, kind => kind.legal_moves(&self.pieces))
    }

    /// The board with the pieces in two places exchanged by hand, whatever the rules say.
    pub fn swapped(&self, a: usize, b: usize) -> Self {
        let mut board = self.clone();
        board.pieces.swap(a, b);
        board
    }

    /// The board with one piece turned over by hand; only a burnt piece changes.
    pub fn turned_over(&self, place: usize) -> Self {
        let mut board = self.clone();
        if self.puzzle.is_burnt() {
            board.pieces[place] *= -1;
        }
        board
    }

    /// The same puzzle and goal at another arrangement of the same pieces.
    pub(crate) fn arranged(&self, pieces: Vec<Piece>) -> Self {
        Self { pieces, ..self.clone() }
    }
}
