//! A case in each row: a puzzle, a position and a goal, unless a heading names the columns.

use alloc::{collections::VecDeque, string::String, vec::Vec};

use permuzzle_messages::message;

use super::{
    Case, Entry,
    case::WrittenCase,
    row::{Columns, Row, Splitter, USUAL_COLUMNS},
};
use crate::{
    Board, Error, Puzzle,
    error::excerpt,
    limits,
    notation::{whole_number, words},
};

/// A quoted cell may hold a board in rows, after a line with its size.
const MOST_LINES_A_ROW: usize = *limits::TILES_A_SIDE.end() + 1;

pub(super) struct Table {
    usual_puzzle: Option<Puzzle>,
    splitter: Splitter,
    /// The index of the delimiter of the last heading or case. There is none among the titles.
    delimiter: Option<usize>,
    heading: Option<Columns>,
    /// The numbers and texts of lines whose row has a quote still open.
    held: VecDeque<(usize, String)>,
}

impl Table {
    pub fn new(usual_puzzle: Option<Puzzle>) -> Self {
        Self {
            usual_puzzle,
            splitter: Splitter::new(),
            delimiter: None,
            heading: None,
            held: VecDeque::new(),
        }
    }

    /// Whether a line is a heading, or a case that names its puzzle.
    pub fn recognises(&mut self, text: &str) -> bool {
        text.contains(char::is_alphabetic)
            && !is_comment(text)
            && self.splitter.plain_row(text).is_some()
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
                    row = self.splitter.split(&whole, row.delimiter);
                    line_count = lines.len();
                } else if !has_other_row && !is_at_end && lines.len() < MOST_LINES_A_ROW {
                    return;
                }
            }
            self.held.drain(..line_count);
            entries.extend(self.entry(line, &first, &row));
        }
    }

    fn row(&mut self, text: &str) -> Row {
        let plain = self.heading.is_none().then(|| self.splitter.plain_row(text));
        plain.flatten().unwrap_or_else(|| self.splitter.split(text, self.delimiter.unwrap_or(0)))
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
        let is_spilt = !row.has_tabs()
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

fn is_comment(line: &str) -> bool {
    line.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with('#')
}
