//! Telling a table from bare positions.

use alloc::vec::Vec;

use super::{Case, Entry, positions::Positions, table::Table};
use crate::{Error, Puzzle, error::check_text};

/// Finds the cases in a file. It holds back only the lines of the case that it is in.
pub struct Reader {
    /// How many lines have been read.
    line: usize,
    table: Table,
    /// There are none without a puzzle, or once a line has shown that the file is a table.
    positions: Option<Positions>,
}

impl Reader {
    /// `puzzle` is that of any case that does not name its own.
    pub fn new(puzzle: Option<Puzzle>) -> Self {
        Self { line: 0, table: Table::new(puzzle), positions: puzzle.map(Positions::new) }
    }

    /// Says whether each bare position begins with its count or its number. A stack cannot show that.
    pub fn numbered(mut self, is_numbered: bool) -> Self {
        self.positions.iter_mut().for_each(|positions| positions.is_numbered = is_numbered);
        self
    }

    /// Takes the next line, and gives whatever that completes.
    pub fn push(&mut self, text: &str) -> Vec<Entry> {
        if let Err(error) = check_text(text) {
            return self.push_unreadable(error);
        }
        self.line += 1;
        let text = text.trim_start_matches('\u{feff}');
        let mut entries = Vec::new();
        if let Some(positions) = self.positions.take_if(|_| self.table.recognises(text)) {
            positions.abandon(&mut entries);
        }
        match &mut self.positions {
            Some(positions) => positions.push(self.line, text, &mut entries),
            None => self.table.push(self.line, text, &mut entries),
        }
        entries
    }

    /// Counts a line that could not be read as a bad case.
    pub fn push_unreadable(&mut self, error: Error) -> Vec<Entry> {
        let mut entries = self.finish();
        self.line += 1;
        entries.push(Entry::Case(Case { line: self.line, written: Err(error) }));
        entries
    }

    /// Gives whatever is still held back at the end of the file.
    pub fn finish(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        match &mut self.positions {
            Some(positions) => positions.finish(&mut entries),
            None => self.table.finish(&mut entries),
        }
        entries
    }

    /// Every case in a whole text.
    pub fn cases_in(mut self, text: &str) -> Vec<Case> {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let mut entries = Vec::from_iter(lines.flat_map(|line| self.push(line)));
        entries.extend(self.finish());
        let case = |entry| if let Entry::Case(case) = entry { Some(case) } else { None };
        entries.into_iter().filter_map(case).collect()
    }
}
