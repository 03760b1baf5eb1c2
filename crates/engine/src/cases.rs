//! Case files: a line is a puzzle, a position and a goal, separated by tabs, then anything.

use alloc::string::String;

use crate::{Board, Error, Message, notation::Switches};

/// The first three columns, without any quotes that a spreadsheet has put round them.
fn columns(line: &str) -> [&str; 3] {
    let mut columns = line.split('\t').map(|column| column.trim().trim_matches('"'));
    core::array::from_fn(|_| columns.next().unwrap_or_default())
}

/// Whether a line is not blank, a comment, or the columns' headings.
pub fn is_case(line: &str) -> bool {
    let [puzzle, position, _] = columns(line);
    let is_heading = puzzle.eq_ignore_ascii_case("puzzle") && !position.contains(char::is_numeric);
    let first = line.chars().find(|&c| !c.is_whitespace() && c != '"');
    first.is_some_and(|first| first != '#') && !is_heading
}

/// Reads a line as [`Board::parse`] does, taking `usual_goal` if it gives none. The note on how
/// the position was read is in English.
///
/// ```
/// use permuzzle_engine::{cases, notation::Switches};
///
/// let (board, _note) = cases::read("pancakes\t3,1,2\treversed", "", Switches::default())?;
/// assert_eq!(board.target(), [3, 2, 1]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn read(
    line: &str,
    usual_goal: &str,
    switches: Switches,
) -> Result<(Board, Option<String>), Error> {
    let [puzzle, position, goal] = columns(line);
    if !line.contains('\t') {
        return Err(Error::NoColumns);
    }
    let goal = if goal.is_empty() { usual_goal } else { goal };
    let parsed =
        Board::parse(puzzle.parse()?, position, goal, switches).map_err(Error::into_english)?;
    Ok((parsed.board, parsed.note.as_ref().map(Message::text)))
}
