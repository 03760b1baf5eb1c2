//! Cutting a file's first part into cases in one of the ways that it might be read.

use alloc::vec::Vec;

use permuzzle_messages::message;

use super::{
    Case, Entry, Reading, Shape,
    bare::Bare,
    evidence::Evidence,
    record::{Content, Record},
    table::Table,
};
use crate::{notation::Switches, rules::Puzzle};

pub(super) struct FirstPart<'a> {
    pub records: &'a [Record],
    pub is_json: bool,
    pub is_whole_file: bool,
    pub puzzle: Option<&'a Puzzle>,
    /// The shape that the user has chosen, if any.
    pub shape: Option<&'a Shape>,
    pub switches: Switches,
}

/// Cuts the records of a file of one shape into cases.
#[derive(Clone)]
pub(super) enum Cutter {
    Table(Table),
    Bare(Bare),
}

/// What a cutter makes of the first part.
pub(super) struct Trial {
    /// The cutter as it was before the trial.
    pub cutter: Cutter,
    pub cases: Vec<Case>,
    pub evidence: Evidence,
}

impl FirstPart<'_> {
    pub fn trial(&self, cutter: Cutter) -> Trial {
        let mut entries = Vec::new();
        let mut running = cutter.clone();
        self.records.iter().for_each(|record| running.push(record, &mut entries));
        if self.is_whole_file {
            running.finish(&mut entries);
        }
        let cases = Vec::from_iter(entries.into_iter().filter_map(Entry::into_case));
        Trial { cutter, evidence: Evidence::of(&cases), cases }
    }

    pub fn has_case(&self, cutter: &Cutter) -> bool {
        !self.trial(cutter.clone()).cases.is_empty()
    }
}

impl Cutter {
    pub fn push(&mut self, record: &Record, entries: &mut Vec<Entry>) {
        let line = record.line;
        match (&record.content, self) {
            (Content::Comment, _) => {
                entries.push(Entry::Note { line, text: message!(cases_comment_skipped) });
            }
            (Content::Unreadable(error), cutter) => {
                cutter.finish(entries);
                entries.push(Entry::Case(Case { line, written: Err(error.clone()) }));
            }
            (Content::Text(text), Self::Bare(bare)) => bare.push(line, text, entries),
            (Content::Object { .. }, Self::Bare(_)) => {
                unreachable!("JSON is always read as a table")
            }
            (_, Self::Table(table)) => table.push(record, entries),
        }
    }

    /// Gives whatever case is still held back.
    pub fn finish(&mut self, entries: &mut Vec<Entry>) {
        if let Self::Bare(bare) = self {
            bare.finish(entries);
        }
    }

    /// The first line after the titles and the heading.
    pub fn first_line(&self) -> usize {
        match self {
            Self::Table(table) => table.first_line,
            Self::Bare(bare) => bare.first_line(),
        }
    }

    /// A note on how the file is read, unless each line is just a position.
    pub fn note(&self, line: usize) -> Option<Entry> {
        let Reading { shape, description } = self.reading();
        let is_plain = matches!(self, Self::Bare(_)) && shape == Shape::plain();
        (!is_plain).then_some(Entry::Note { line, text: description })
    }

    pub fn reading(&self) -> Reading {
        match self {
            Self::Table(table) => table.reading(),
            Self::Bare(bare) => bare.reading(),
        }
    }
}
