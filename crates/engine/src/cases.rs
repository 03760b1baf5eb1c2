//! Case files: a line is a puzzle, a position and a goal, separated by tabs, then anything.

use crate::{Board, Error};

/// Whether a line is neither blank nor a comment.
pub fn is_case(line: &str) -> bool {
    line.trim_start().chars().next().is_some_and(|first| first != '#')
}

/// Reads a line, taking `usual_goal` if it gives none.
pub fn read(line: &str, usual_goal: &str) -> Result<Board, Error> {
    let mut columns = line.split('\t').map(str::trim);
    let [puzzle, position, goal] = core::array::from_fn(|_| columns.next().unwrap_or_default());
    Board::read(puzzle.parse()?, position, if goal.is_empty() { usual_goal } else { goal })
}
