//! Reading a file of cases as it arrives.

use alloc::{string::String, vec::Vec};
use core::mem;

use super::{
    Case, Entry, Refusal, Shape,
    record::Record,
    records::Records,
    trial::{Cutter, FirstPart},
};
use crate::{notation::Switches, rules::Puzzle};

/// The first part of a file ends after this many records, or at this size.
const FIRST_RECORDS: usize = 100;
const FIRST_BYTES: usize = 64 * 1024;

/// Finds the cases in a file. It holds the file's first part, and after that only one case.
pub struct Reader {
    puzzle: Option<Puzzle>,
    shape: Option<Shape>,
    switches: Switches,
    records: Records,
    first_part: Vec<Record>,
    /// What cuts the records into cases, once the file's shape is decided.
    cutter: Option<Cutter>,
}

impl Reader {
    /// `puzzle` is that of any case that does not name its own.
    pub fn new(puzzle: Option<Puzzle>) -> Self {
        Self {
            puzzle,
            shape: None,
            switches: Switches::default(),
            records: Records::Opening(String::new()),
            first_part: Vec::new(),
            cutter: None,
        }
    }

    /// Gives the file's shape, which is otherwise decided from its first part.
    pub fn with_shape(self, shape: Option<Shape>) -> Self {
        Self { shape, ..self }
    }

    /// Gives the switches that the cases will be read with. A file's title must not contradict them.
    pub fn with_switches(self, switches: Switches) -> Self {
        Self { switches, ..self }
    }

    /// Takes more of the text, cut anywhere, and gives whatever that completes.
    pub fn push(&mut self, text: &str) -> Result<Vec<Entry>, Refusal> {
        self.take(text, false)
    }

    /// Takes the last of the text, and gives all that is left.
    pub fn finish(mut self, text: &str) -> Result<Vec<Entry>, Refusal> {
        let mut entries = self.take(text, true)?;
        if self.cutter.is_none() {
            self.begin(self.first_part(true).decide()?, &mut entries);
        }
        self.cutter.iter_mut().for_each(|cutter| cutter.finish(&mut entries));
        Ok(entries)
    }

    /// Ends the first part here, if it has a case and only one shape fits it. This is for a writer
    /// who waits for an answer before sending more.
    pub fn pause(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        let first_part = self.first_part(false);
        let cutter = self.cutter.is_none().then(|| first_part.decide().ok()).flatten();
        if let Some(cutter) = cutter.filter(|cutter| first_part.has_case(cutter)) {
            self.begin(cutter, &mut entries);
        }
        entries
    }

    /// Every case in a whole text.
    pub fn cases_in(self, text: &str) -> Result<Vec<Case>, Refusal> {
        Ok(self.finish(text)?.into_iter().filter_map(Entry::into_case).collect())
    }

    fn take(&mut self, text: &str, is_end: bool) -> Result<Vec<Entry>, Refusal> {
        let mut entries = Vec::new();
        for record in self.records.push(text, is_end, self.puzzle.as_ref()) {
            if self.cutter.is_none() && self.is_first_part_full() {
                self.begin(self.first_part(false).decide()?, &mut entries);
            }
            let is_empty = record.text().is_some_and(|text| text.trim().is_empty());
            match &mut self.cutter {
                Some(cutter) => cutter.push(&record, &mut entries),
                None if is_empty && self.first_part.is_empty() => {}
                None => self.first_part.push(record),
            }
        }
        Ok(entries)
    }

    fn is_first_part_full(&self) -> bool {
        let bytes: usize = self.first_part.iter().flat_map(Record::texts).map(String::len).sum();
        self.first_part.len() == FIRST_RECORDS || bytes > FIRST_BYTES
    }

    fn first_part(&self, is_whole_file: bool) -> FirstPart<'_> {
        FirstPart {
            records: &self.first_part,
            is_json: matches!(self.records, Records::Json(_)),
            is_whole_file,
            puzzle: self.puzzle.as_ref(),
            shape: self.shape.as_ref(),
            switches: self.switches,
        }
    }

    fn begin(&mut self, mut cutter: Cutter, entries: &mut Vec<Entry>) {
        let records = mem::take(&mut self.first_part);
        let (titles, rest) =
            records.split_at(records.partition_point(|it| it.line < cutter.first_line()));
        titles.iter().for_each(|record| cutter.push(record, entries));
        entries.extend(rest.first().and_then(|first| cutter.note(first.line)));
        rest.iter().for_each(|record| cutter.push(record, entries));
        self.cutter = Some(cutter);
    }
}
