//! Reading a position with its goal.

use permuzzle_messages::Message;

use super::{
    position::{PieceList, with_advice},
    read_moves,
    switches::Switches,
};
use crate::{
    rules::{
        Board, Puzzle,
        backspin::{DiskColours, SLOTS, check_balls, solved},
    },
    values::{Error, Goal, HOLE, Piece, invalid},
};

/// A board that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed {
    pub board: Board,
    /// A sentence on how the position was taken, if it was not a plain list.
    pub note: Option<Message>,
}

impl Board {
    /// Reads a position and a goal; an empty goal is the default one.
    ///
    /// ```
    /// use permuzzle_engine::Board;
    ///
    /// let board = Board::read("line-6-4".parse()?, "1..6", "reversed")?;
    /// assert_eq!(board.pieces(), [1, 2, 3, 4, 5, 6]);
    /// assert_eq!(board.target(), [6, 5, 4, 3, 2, 1]);
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn read(puzzle: Puzzle, position: &str, goal: &str) -> Result<Self, Error> {
        Self::parse(puzzle, position, goal, Switches::default()).map(|parsed| parsed.board)
    }

    /// As [`read`](Self::read), with a sentence on how the position was taken if it was not plain.
    ///
    /// ```
    /// use permuzzle_engine::{Board, notation::Switches};
    ///
    /// let parsed = Board::parse("pancakes".parse()?, "3241", "", Switches::default())?;
    /// assert_eq!(parsed.board.pieces(), [3, 2, 4, 1]);
    /// assert_eq!(parsed.note.unwrap().to_string(), "Read as 3,2,4,1: each digit is a piece.");
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn parse(
        puzzle: Puzzle,
        position: &str,
        goal: &str,
        switches: Switches,
    ) -> Result<Parsed, Error> {
        let advised = |error| match Goal::parse(&puzzle, goal, switches) {
            Ok(goal) => with_advice(error, &puzzle, position, &goal),
            Err(_) => error,
        };
        Self::parse_without_advice(&puzzle, position, goal, switches).map_err(advised)
    }

    #[inline(never)]
    pub(crate) fn parse_without_advice(
        puzzle: &Puzzle,
        position: &str,
        goal_text: &str,
        switches: Switches,
    ) -> Result<Parsed, Error> {
        // A fault in the list is told before one in the goal.
        let goal = Goal::parse(puzzle, goal_text, switches);
        let list = PieceList::read(puzzle, position, &goal.clone().unwrap_or_default(), switches)?;
        let note = list.explanation();
        let board = Self::new(puzzle.clone(), list.pieces, goal?)?;
        let board =
            if list.has_letters { board.lettered() } else { board.lettered_as_goal(goal_text) };
        Ok(Parsed { board, note })
    }

    /// The board with the value of a link's `only`: the moves that may be made. No text allows all.
    ///
    /// ```
    /// use permuzzle_engine::Board;
    ///
    /// let board = Board::read("pancakes".parse()?, "1..8", "")?.with_only("7,8")?;
    /// assert_eq!(board.legal_moves().len(), 2);
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn with_only(&self, moves: &str) -> Result<Self, Error> {
        let in_only = |error: Error| invalid!(error_in_only, error = error.message());
        self.restricted_to(&read_moves(self.puzzle(), moves).map_err(in_only)?)
    }

    /// The board with letters on its pieces, if its goal was written in them.
    pub(crate) fn lettered_as_goal(self, goal_text: &str) -> Self {
        let Goal::Listed(_) = self.goal() else { return self };
        let list = PieceList::read(self.puzzle(), goal_text, &Goal::Ascending, Switches::default());
        if list.is_ok_and(|list| list.has_letters) { self.lettered() } else { self }
    }
}

impl DiskColours {
    /// Reads a position that is written [as it is seen](Self::as_seen) on this disk.
    pub fn parse_board(self, text: &str) -> Result<Parsed, Error> {
        let list = PieceList::read(&Puzzle::Backspin, text, &Goal::Ascending, Switches::default())?;
        let note = list.explanation();
        Puzzle::Backspin.check_count(list.pieces.len())?;
        check_balls(&list.pieces, &self.as_seen(&solved()))?;
        let usual = |seen: Piece| (1..=9).find(|&ball| self.of_ball(ball) == seen).unwrap_or(HOLE);
        let pieces = (0..SLOTS).map(|slot| usual(list.pieces[self.slot_on_disk(slot)])).collect();
        let board = Board::new(Puzzle::Backspin, pieces, Goal::Ascending)?;
        Ok(Parsed { board: board.with_disk_colours(self), note })
    }
}
