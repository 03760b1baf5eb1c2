//! Where a table's titles and heading end, and its cases begin.

use alloc::{string::String, vec::Vec};

use super::role_named;
use crate::{
    front::cases::{
        evidence::{are_usual, pieces_of},
        shape::Role,
    },
    notation::words,
    rules::Puzzle,
};

/// Indexes among the rows.
pub(super) struct Top {
    pub heading: Option<usize>,
    pub first: usize,
}

impl Top {
    /// The top of a table, or `None` if the rows are not in columns.
    pub fn of(all: &[Vec<String>], delimiter: u8, usual_puzzle: Option<&Puzzle>) -> Option<Self> {
        let rows = || all.iter().map(Vec::as_slice);
        let width = rows().map(filled_cells).rfind(|&count| count > 1)?;
        let begins_with_value = |row: &[String]| {
            let first = row.iter().find(|cell| !cell.is_empty());
            first.is_some_and(|cell| is_value(cell) && !cell.contains(char::is_alphabetic))
        };
        // A title may have numbers too, as `Journal, 27, 1985` has, but begins unlike the rows.
        let rows_have_names = !rows().next_back().is_some_and(begins_with_value);
        let is_data = |row: &[String]| {
            let has_list = rows_have_names && row.iter().any(|cell| is_list(cell));
            has_sure_case(row, usual_puzzle)
                || (filled_cells(row) > 1 && (begins_with_value(row) || has_list))
        };
        let first = rows().position(is_data);
        let titles = first.unwrap_or(rows().len());
        let is_named = |&index: &usize| is_heading(&all[index]);
        // Spaces divide the words of any title, so there only the place of a heading shows it.
        if delimiter != b' ' {
            let has_case = |row| has_sure_case(row, usual_puzzle);
            let before_cases = rows().position(has_case).unwrap_or(rows().len());
            if let Some(heading) = (0..titles).rev().chain(titles..before_cases).find(is_named) {
                return Some(Self { heading: Some(heading), first: heading + 1 });
            }
        }
        let first = first?;
        let in_columns = rows().skip(first).filter(|row| filled_cells(row) > 1).count();
        if 2 * in_columns <= rows().len() - first && usual_puzzle.is_some() {
            return None;
        }
        let is_space = delimiter == b' ';
        let spans_rows = |&index: &usize| match filled_cells(&all[index]) {
            cells if is_space => cells == width && !is_sentence(&all[index]),
            cells => cells >= width,
        };
        Some(Self { heading: first.checked_sub(1).filter(spans_rows), first })
    }
}

/// Whether a row names the column of the puzzle or the position, and has no values in it.
pub(super) fn is_heading(cells: &[String]) -> bool {
    let is_name = |cell: &String| matches!(role_named(cell), Some(Role::Puzzle | Role::Position));
    cells.len() > 1
        && cells.iter().any(is_name)
        && !cells.iter().any(|cell| is_puzzle(cell) || is_value(cell))
}

pub(super) fn is_puzzle(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && cell.parse::<Puzzle>().is_ok()
}

/// Whether only the first of some words has a capital.
fn is_sentence(words: &[String]) -> bool {
    let has_capital = |word: &String| word.starts_with(char::is_uppercase);
    words.iter().rposition(has_capital) == Some(0)
}

fn filled_cells(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// Whether a row has a puzzle and then a value, or else the usual pieces of the given puzzle.
fn has_sure_case(row: &[String], usual_puzzle: Option<&Puzzle>) -> bool {
    let is_case = |puzzle: &Puzzle, cell: &str| {
        let is_long = |pieces: &[_]| pieces.len() > 2 || cell.len() > 2;
        pieces_of(puzzle, cell).is_some_and(|pieces| is_long(&pieces) && are_usual(puzzle, &pieces))
    };
    match row {
        [id, position, ..] if is_puzzle(id) => {
            is_value(position) || id.parse().is_ok_and(|puzzle| is_case(&puzzle, position))
        }
        _ => usual_puzzle.is_some_and(|puzzle| row.iter().any(|cell| is_case(puzzle, cell))),
    }
}

/// Whether a cell begins with a number or a sign.
fn is_value(cell: &str) -> bool {
    words(cell)
        .next()
        .is_some_and(|word| word.starts_with(|c: char| c.is_numeric() || "+-".contains(c)))
}

/// Whether a cell is several numbers, with few words among them.
fn is_list(cell: &str) -> bool {
    let numbers = words(cell).filter(|word| is_value(word)).count();
    numbers > 1 && 2 * numbers > words(cell).count()
}
