//! A case in each row: a puzzle, a position and a goal, unless a heading names the columns.

use alloc::{collections::VecDeque, string::String, vec, vec::Vec};

use csv_core::{ReadFieldResult, ReaderBuilder};
use permuzzle_messages::message;

use super::{Case, Entry, case::WrittenCase};
use crate::{
    Board, Error, Puzzle,
    error::excerpt,
    limits,
    notation::{could_be_pieces, whole_number, words},
    rules::Stack,
};

const TAB: u8 = b'\t';
const DELIMITERS: [u8; 3] = [TAB, b';', b','];
const PUZZLE_NAMES: [&str; 2] = ["puzzle", "puzzle type"];
const POSITION_NAMES: [&str; 8] =
    ["position", "start", "initial state", "state", "board", "stack", "permutation", "scramble"];
const GOAL_NAMES: [&str; 4] = ["goal", "target", "goal state", "solution state"];
/// A quoted cell may hold a board in rows, after a line with its size.
const MOST_LINES_A_ROW: usize = *limits::TILES_A_SIDE.end() + 1;

pub(super) struct Table {
    usual_puzzle: Option<Puzzle>,
    /// One for each delimiter.
    readers: [csv_core::Reader; 3],
    /// The index of the delimiter of the last heading or case. There is none among the titles.
    delimiter: Option<usize>,
    heading: Option<Columns>,
    /// The numbers and texts of lines whose row has a quote still open.
    held: VecDeque<(usize, String)>,
}

#[derive(Clone, Copy)]
struct Columns {
    puzzle: Option<usize>,
    position: usize,
    goal: Option<usize>,
}

const USUAL_COLUMNS: Columns = Columns { puzzle: Some(0), position: 1, goal: Some(2) };

struct Row {
    cells: Vec<String>,
    delimiter: usize,
    /// Whether its last cell has a quote that is not yet closed.
    is_open: bool,
}

impl Table {
    pub fn new(usual_puzzle: Option<Puzzle>) -> Self {
        let readers = DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build());
        Self { usual_puzzle, readers, delimiter: None, heading: None, held: VecDeque::new() }
    }

    /// Whether a line is a heading, or a case that names its puzzle.
    pub fn recognises(&mut self, text: &str) -> bool {
        text.contains(char::is_alphabetic) && !is_comment(text) && self.plain_row(text).is_some()
    }

    pub fn push(&mut self, line: usize, text: &str, entries: &mut Vec<Entry>) {
        self.held.push_back((line, text.into()));
        self.take_rows(false, entries);
    }

    pub fn finish(&mut self, entries: &mut Vec<Entry>) {
        self.take_rows(true, entries);
    }

    /// A quote that is not soon closed is a slip, and its row ends with its line.
    fn take_rows(&mut self, is_at_end: bool, entries: &mut Vec<Entry>) {
        while let Some((line, first)) = self.held.front().cloned() {
            if is_comment(&first) || words(&first).next().is_none() {
                self.held.pop_front();
                continue;
            }
            let mut row = self.row(&first);
            let mut line_count = 1;
            if row.is_open {
                let lines = Vec::from_iter(self.held.iter().map(|(_, text)| text.clone()));
                let whole = lines.join("\n");
                let has_other_row = lines[1..].iter().any(|text| self.recognises(text));
                if !has_other_row && whole.matches('"').count().is_multiple_of(2) {
                    row = self.split(&whole, row.delimiter);
                    line_count = lines.len();
                } else if !has_other_row && !is_at_end && lines.len() < MOST_LINES_A_ROW {
                    return;
                }
            }
            self.held.drain(..line_count);
            entries.extend(self.entry(line, &first, &row));
        }
    }

    fn split(&mut self, text: &str, delimiter: usize) -> Row {
        let reader = &mut self.readers[delimiter];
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
    fn plain_row(&mut self, text: &str) -> Option<Row> {
        let mut rows = (0..DELIMITERS.len()).map(|delimiter| self.split(text, delimiter));
        rows.find(|row| row.cells.len() > 1 && (row.heading().is_some() || row.names_puzzle()))
    }

    fn row(&mut self, text: &str) -> Row {
        let plain = self.heading.is_none().then(|| self.plain_row(text));
        plain.flatten().unwrap_or_else(|| self.split(text, self.delimiter.unwrap_or(0)))
    }

    fn entry(&mut self, line: usize, text: &str, row: &Row) -> Option<Entry> {
        if self.delimiter.is_none() && row.heading().is_none() && row.is_title(text) {
            let why = message!(reading_title, title = excerpt(&row.cells[0]));
            return Some(Entry::Skipped { line, why });
        }
        self.delimiter = Some(row.delimiter);
        if let Some(columns) = row.heading() {
            self.heading = Some(columns);
            return None;
        }
        Some(Entry::Case(Case { line, written: self.written(row) }))
    }

    fn written(&self, row: &Row) -> Result<WrittenCase, Error> {
        let columns = self.heading.unwrap_or(USUAL_COLUMNS);
        if row.cells.len() == 1 && columns.position > 0 {
            return Err(Error::NoColumns);
        }
        let puzzle = match (row.cell(columns.puzzle), self.usual_puzzle) {
            ("", Some(usual)) => usual,
            ("", None) if columns.puzzle.is_none() => {
                return Err(Error::BadCase(message!(error_no_puzzle)));
            }
            (id, _) => id.parse()?,
        };
        let position = row.cell(Some(columns.position));
        let is_number = |cell: &str| whole_number(cell.trim_start_matches(['+', '-'])).is_some();
        let is_spilt = DELIMITERS[row.delimiter] != TAB
            && is_number(position)
            && is_number(row.cell(Some(columns.position + 1)))
            && Board::read(puzzle, position, "").map_or(true, |board| board.pieces().len() == 1);
        if is_spilt {
            return Err(Error::BadCase(message!(error_unquoted_position)));
        }
        // In the usual order the third column is the goal, whatever the heading calls it.
        let third = (columns.puzzle == Some(0) && columns.position == 1).then(|| row.cell(Some(2)));
        let unnamed_goal = || third.filter(|goal| Board::read(puzzle, position, goal).is_ok());
        let goal = columns.goal.map(|_| row.cell(columns.goal)).or_else(unnamed_goal);
        Ok(WrittenCase { puzzle, position: position.into(), goal: goal.unwrap_or_default().into() })
    }
}

impl Row {
    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    fn names_puzzle(&self) -> bool {
        self.cells[0].parse::<Puzzle>().is_ok()
    }

    fn heading(&self) -> Option<Columns> {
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
    fn is_title(&self, text: &str) -> bool {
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

fn is_comment(line: &str) -> bool {
    line.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with('#')
}
