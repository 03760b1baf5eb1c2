//! The cells of one row of a table, and whether they are a heading or a title.

use alloc::{string::String, vec, vec::Vec};

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::{
    Puzzle,
    notation::{could_be_pieces, words},
    rules::Stack,
};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
const PUZZLE_NAMES: [&str; 2] = ["puzzle", "puzzle type"];
const POSITION_NAMES: [&str; 8] =
    ["position", "start", "initial state", "state", "board", "stack", "permutation", "scramble"];
const GOAL_NAMES: [&str; 4] = ["goal", "target", "goal state", "solution state"];

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub puzzle: Option<usize>,
    pub position: usize,
    pub goal: Option<usize>,
}

pub(super) const USUAL_COLUMNS: Columns = Columns { puzzle: Some(0), position: 1, goal: Some(2) };

pub(super) struct Row {
    pub cells: Vec<String>,
    /// An index among the delimiters, of which the tab is first.
    pub delimiter: usize,
    /// Whether its last cell has a quote that is not yet closed.
    pub is_open: bool,
}

/// A CSV reader for each delimiter. They are slow to make.
pub(super) struct Splitter([csv_core::Reader; 3]);

impl Splitter {
    pub fn new() -> Self {
        Self(DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()))
    }

    pub fn split(&mut self, text: &str, delimiter: usize) -> Row {
        let reader = &mut self.0[delimiter];
        reader.reset();
        let line = [text.as_bytes(), b"\n"].concat();
        let mut rest = &line[..];
        let mut buffer = vec![0; line.len()];
        let mut cells = Vec::new();
        loop {
            let (result, read, written) = reader.read_field(rest, &mut buffer);
            rest = &rest[read..];
            let cell = String::from_utf8_lossy(&buffer[..written]);
            // The spaces round rows of tiles may be the blank.
            let is_in_rows = cell.trim().contains('\n');
            cells.push(if is_in_rows { &cell } else { cell.trim().trim_matches('"') }.into());
            if result != (ReadFieldResult::Field { record_end: false }) {
                return Row { cells, delimiter, is_open: result == ReadFieldResult::InputEmpty };
            }
        }
    }

    /// The line divided so that it is a heading or begins with a puzzle, if it can be.
    pub fn plain_row(&mut self, text: &str) -> Option<Row> {
        let mut rows = (0..DELIMITERS.len()).map(|delimiter| self.split(text, delimiter));
        rows.find(|row| row.cells.len() > 1 && (row.heading().is_some() || row.names_puzzle()))
    }
}

impl Row {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    pub fn has_tabs(&self) -> bool {
        DELIMITERS[self.delimiter] == b'\t'
    }

    fn names_puzzle(&self) -> bool {
        self.cells[0].parse::<Puzzle>().is_ok()
    }

    pub fn heading(&self) -> Option<Columns> {
        if self.cells.len() < 2 {
            return None;
        }
        let column = |names: &[&str]| {
            let is = |cell: &String, name| cell.replace(['_', '-'], " ").eq_ignore_ascii_case(name);
            names.iter().find_map(|name| self.cells.iter().position(|cell| is(cell, name)))
        };
        let is_value = |cell: &String| {
            cell.parse::<Puzzle>().is_ok() || cell.starts_with(|c: char| c.is_numeric())
        };
        let puzzle = column(&PUZZLE_NAMES);
        let second =
            (puzzle == Some(0) && !self.cell(Some(1)).contains(char::is_numeric)).then_some(1);
        let named = column(&POSITION_NAMES).filter(|_| !self.cells.iter().any(is_value));
        Some(Columns { puzzle, position: named.or(second)?, goal: column(&GOAL_NAMES) })
    }

    /// A line of words that is not a mistyped case.
    pub fn is_title(&self, text: &str) -> bool {
        let any_stack = Puzzle::Stack(Stack { shelf: false, burnt: true });
        let has_position = self.cell(Some(1)).contains(char::is_numeric);
        let names_puzzle = words(text).next().is_some_and(|word| word.parse::<Puzzle>().is_ok());
        let is_case = names_puzzle && text.contains(|c: char| c.is_numeric() || c == '\t');
        text.contains(char::is_alphabetic)
            && !has_position
            && !is_case
            && !could_be_pieces(any_stack, text)
    }
}
