//! Reading a goal.

use alloc::vec::Vec;

use super::{PieceList, Switches};
use crate::{
    rules::Puzzle,
    values::{Error, Goal, Piece, check_text, excerpt, invalid},
};

impl Goal {
    /// Reads a name or a list. No text means the default goal.
    ///
    /// ```
    /// use permuzzle_engine::Goal;
    ///
    /// let puzzle = "tiles-2x2".parse()?;
    /// assert_eq!(Goal::read(&puzzle, "spiral")?, Goal::Spiral);
    /// assert_eq!(Goal::read(&puzzle, "0 1 / 2 3")?, Goal::Listed(vec![0, 1, 2, 3]));
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn read(puzzle: &Puzzle, text: &str) -> Result<Self, Error> {
        Self::parse(puzzle, text, Switches::default())
    }

    pub(crate) fn parse(puzzle: &Puzzle, text: &str, switches: Switches) -> Result<Self, Error> {
        check_text(text)?;
        let goal = match Self::called(text.trim()) {
            Some(goal) => goal,
            None if !puzzle.takes_listed_goals() => return Err(invalid!(error_fixed_goal)),
            None => Self::Listed(read_list(puzzle, text, switches)?),
        };
        puzzle.check_goal(&goal)?;
        Ok(goal)
    }
}

/// The text is not trimmed, since a tab at either end may be an empty cell.
fn read_list(puzzle: &Puzzle, text: &str, switches: Switches) -> Result<Vec<Piece>, Error> {
    let pieces = PieceList::read(puzzle, text, &Goal::Ascending, switches).map(|list| list.pieces);
    if text.contains(char::is_numeric) {
        return pieces.map_err(Error::in_goal);
    }
    // Letters or signs that are not a position are more likely to be a name that is misspelt.
    let position = pieces.ok().filter(|pieces| puzzle.could_be_position(pieces));
    position.ok_or_else(|| invalid!(error_unknown_goal, text = excerpt(text.trim())))
}
