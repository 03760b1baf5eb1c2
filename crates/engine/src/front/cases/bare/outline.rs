//! Which lines of a file of bare positions are titles, and which lone numbers are not pieces.

use alloc::vec::Vec;

use super::line::{Kind, Layout, Line};
use crate::{
    front::cases::evidence::are_usual,
    notation::{has_words, words},
    values::whole_number,
};

#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// The first line after the titles.
    pub first_line: usize,
    /// The line that gives the number of cases, if any does.
    pub count_line: Option<usize>,
    /// Whether each stack follows a line with its size or its number.
    pub has_sizes: bool,
    /// Whether the rows of a board are written as `123`.
    pub rows_run_together: bool,
}

/// A line of the first part that is not empty or a border.
pub(super) struct NumberedLine {
    pub number: usize,
    pub line: Line,
}

impl Outline {
    pub fn of(layout: &Layout, all: &[NumberedLine], is_whole_file: bool) -> Self {
        let titles = count_titles(layout, all);
        let first_line = titles.checked_sub(1).map_or(0, |last| all[last].number + 1);
        let body = Vec::from_iter(all[titles..].iter().filter(|it| it.line.kind != Kind::Heading));
        let lines = Vec::from_iter(body.iter().map(|it| &it.line));
        let is_run_together =
            |line: &Line| words(&line.text).count() == 1 && line.text.trim().len() == layout.width;
        let rows_run_together = layout.rows > 1
            && 3 * lines.iter().filter(|it| is_run_together(it)).count() > lines.len();
        let has_count = match lines[..] {
            [first @ Line { kind: Kind::Number(count), .. }, ref rest @ ..] => match layout.width {
                0 => is_count_of_stacks(first, *count, rest, is_whole_file),
                _ => !(rows_run_together && first.text.len() == layout.width),
            },
            // Over boards whose numbers are apart, one number is no board however long it is.
            [first, second, ..] => {
                let are_apart = second.kind != Kind::Position || words(&second.text).count() > 1;
                whole_number(first.text.trim()).is_some() && first.pieces.len() == 1 && are_apart
            }
            _ => false,
        };
        let has_sizes = layout.width == 0 && has_sizes(&lines[usize::from(has_count)..]);
        let count_line = has_count.then(|| body[0].number);
        Self { first_line, count_line, has_sizes, rows_run_together }
    }
}

/// How many lines at the top are words, and neither a case nor a slip for one.
fn count_titles(layout: &Layout, lines: &[NumberedLine]) -> usize {
    let puzzle = &layout.puzzle;
    let has_digits = |line: &Line| line.text.contains(|c: char| c.is_ascii_digit());
    let has_label = |line: &Line| {
        line.kind == Kind::Position && !line.pieces.is_empty() && has_words(puzzle, &line.text)
    };
    let cases_have_labels = lines.last().is_some_and(|last| has_label(&last.line));
    let cases_have_digits = lines
        .iter()
        .any(|it| matches!(it.line.kind, Kind::Position | Kind::Row) && has_digits(&it.line));
    let is_title = |line: &Line| match line.kind {
        Kind::Words | Kind::Heading => true,
        _ if !has_words(puzzle, &line.text) => false,
        // `a b c` over numbers is a heading.
        _ if !has_digits(line) => cases_have_digits,
        _ if line.pieces.is_empty() => !is_slip(&line.text),
        // `Date: 2026-01-05` can be read as a stack.
        Kind::Position => {
            let is_sure_case = line.pieces.len() > 1 && are_usual(puzzle, &line.pieces);
            !cases_have_labels && !is_sure_case
        }
        _ => !lines.last().is_some_and(|last| has_words(puzzle, &last.line.text)),
    };
    lines.iter().take_while(|it| is_title(&it.line)).count()
}

/// Whether a line that cannot be read is mostly numbers, as `3,two,1` is.
fn is_slip(text: &str) -> bool {
    let is_number = |word: &str| whole_number(word.trim_start_matches(['+', '-'])).is_some();
    let are_numbers = Vec::from_iter(words(text).map(is_number));
    let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
    are_numbers.windows(3).any(|run| run == [true; 3])
        || (are_numbers.first() == Some(&true) && 2 * numbers > are_numbers.len())
}

/// Whether the number on the first line counts the cases. It may also be the size of the first, or
/// be one itself, as `312` is.
fn is_count_of_stacks(first: &Line, count: usize, rest: &[&Line], is_whole_file: bool) -> bool {
    let is_number = |line: &&Line| matches!(line.kind, Kind::Number(1..));
    if rest.is_empty() || has_sizes(rest) {
        return !rest.is_empty() && (first.pieces.len() < 3 || count >= rest.len() / 2);
    }
    let is_first_size = has_sizes(&[&[first], rest].concat()) && rest.iter().any(is_number);
    let counts_all = is_whole_file && count == rest.len();
    let looks_like_stack = match rest.iter().any(is_number) {
        true => is_whole_file || first.pieces.len() > 1,
        false => is_whole_file && first.pieces.len() > 2,
    };
    !is_first_size && (counts_all || !looks_like_stack)
}

/// Whether the first line, and about every second one, is a number that belongs to the next.
fn has_sizes(lines: &[&Line]) -> bool {
    let is_size = |pair: &[&Line]| match (pair[0].kind, pair[1].kind) {
        (Kind::Number(size), _) if size == pair[1].pieces.len() => true,
        (Kind::Number(_), Kind::Position) => pair[0].pieces.len() < 3,
        _ => false,
    };
    lines.windows(2).next().is_some_and(is_size)
        && 3 * lines.windows(2).filter(|pair| is_size(pair)).count() + 1 >= lines.len()
}
