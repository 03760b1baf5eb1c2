//! Reading a goal.

use super::{PieceList, Switches};
use crate::{
    Error, Goal, Puzzle,
    error::{check_text, excerpt},
};

impl Goal {
    /// Reads a name or a list. No text means the default goal.
    ///
    /// ```
    /// use permuzzle_engine::Goal;
    ///
    /// let puzzle = "tiles-2x2".parse()?;
    /// assert_eq!(Goal::read(puzzle, "spiral")?, Goal::Spiral);
    /// assert_eq!(Goal::read(puzzle, "0 1 / 2 3")?, Goal::Listed(vec![0, 1, 2, 3]));
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn read(puzzle: Puzzle, text: &str) -> Result<Self, Error> {
        Self::parse(puzzle, text, Switches::default())
    }

    pub(crate) fn parse(puzzle: Puzzle, text: &str, switches: Switches) -> Result<Self, Error> {
        check_text(text)?;
        let goal = match Self::called(text.trim()) {
            Some(goal) => goal,
            None if !puzzle.takes_listed_goals() => return Err(Error::FixedGoal),
            None if !text.contains(char::is_numeric) => {
                return Err(Error::UnknownGoal(excerpt(text.trim())));
            }
            // The list is not trimmed, since a tab at either end may be an empty cell.
            None => {
                let list = PieceList::read(puzzle, text, switches).map_err(Error::in_goal)?;
                Self::Listed(list.pieces)
            }
        };
        puzzle.check_goal(&goal)?;
        Ok(goal)
    }
}
