//! Deciding a file's shape: each that it might have is tried on the whole of its first part.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{cmp::Reverse, fmt};

use permuzzle_messages::{message, semicolon_list};

use super::{
    Case, Entry, Shape,
    bare::{self, Bare},
    evidence::{Evidence, pieces_of},
    records::{Content, Record},
    table::{self, Table},
};
use crate::{
    Error, Message, Puzzle,
    notation::{Switches, names_other_order, other_order},
};

/// Why a whole file is not read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// A clause that gives the cause.
    pub why: Message,
    /// The ways to read the file, if the cause is that there are several.
    pub readings: Vec<Reading>,
}

/// One way to read a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// What to give [`Reader::with_shape`](super::Reader::with_shape) to choose it.
    pub shape: Shape,
    /// A clause that says what is taken for what.
    pub description: Message,
}

pub(super) struct FirstPart<'a> {
    pub records: &'a [Record],
    pub is_json: bool,
    pub is_whole_file: bool,
    pub puzzle: Option<Puzzle>,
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
    pub fn decide(&self) -> Result<Cutter, Refusal> {
        let tables = table::trials(self);
        let mut trials = match self.puzzle.filter(|_| !self.is_json) {
            Some(puzzle) if !tables.are_declared => bare::trials(self, puzzle, tables.trials)?,
            _ => tables.trials,
        };
        self.check_order(trials.first().map_or(0, |trial| trial.cutter.first_line()))?;
        if self.shape.is_some() {
            trials.sort_by_key(|trial| Reverse(trial.evidence.pieces));
            trials.truncate(1);
        }
        let mut different: Vec<Trial> = Vec::new();
        for trial in trials {
            if !different.iter().any(|other| other.has_same_cases(&trial)) {
                different.push(trial);
            }
        }
        let unreadable = self.records.iter().find_map(|record| match &record.content {
            Content::Unreadable(error) => Some(Error::OnLine(record.line, error.clone().into())),
            _ => None,
        });
        match (&different[..], unreadable) {
            ([], Some(error)) => Err(Refusal::new(error.message())),
            ([], None) if self.puzzle.is_none() => Err(Refusal::new(message!(error_no_puzzle))),
            ([], None) => Err(Refusal::new(message!(error_no_position_column))),
            ([only], _) => Ok(only.cutter.clone()),
            (several, _) => Err(Refusal {
                why: message!(error_several_shapes),
                readings: several.iter().map(|trial| trial.cutter.reading()).collect(),
            }),
        }
    }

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

    /// Refuses a file whose titles, or most of whose rows, say that its lists run another way than
    /// they would be read. A remark beside one case says nothing of the others.
    fn check_order(&self, first_line: usize) -> Result<(), Refusal> {
        let Some(puzzle) = self.puzzle else { return Ok(()) };
        let says_so = |text: &&String| names_other_order(puzzle, text, self.switches);
        let (titles, rows) =
            self.records.split_at(self.records.partition_point(|it| it.line < first_line));
        let mut headings =
            titles.iter().flat_map(Record::texts).chain(rows.iter().flat_map(Record::keys));
        let remarks =
            Vec::from_iter(rows.iter().filter_map(|row| row.texts().iter().find(says_so)));
        let usual_remark = remarks.first().copied().filter(|_| 2 * remarks.len() > rows.len());
        let text = headings.find(says_so).or(usual_remark);
        text.map_or(Ok(()), |text| Err(Refusal::new(other_order(puzzle, text))))
    }
}

impl Trial {
    fn has_same_cases(&self, other: &Self) -> bool {
        let meaning = |case: &Case| {
            let case = case.written.as_ref().ok()?;
            Some((
                pieces_of(case.puzzle, &case.position)?,
                pieces_of(case.puzzle, &case.goal).ok_or(case.goal.clone()),
            ))
        };
        self.cases.iter().filter_map(meaning).eq(other.cases.iter().filter_map(meaning))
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

    fn reading(&self) -> Reading {
        match self {
            Self::Table(table) => table.reading(),
            Self::Bare(bare) => bare.reading(),
        }
    }
}

impl Refusal {
    pub(super) fn new(why: Message) -> Self {
        Self { why, readings: Vec::new() }
    }

    /// The cause, and the command line's option for each reading.
    pub fn message(&self) -> Message {
        let option = |Reading { shape, description }: &Reading| {
            message!(cases_option, shape = shape.to_string(), description = description.clone())
        };
        match self.readings.is_empty() {
            true => self.why.clone(),
            false => {
                let options = semicolon_list(self.readings.iter().map(option));
                message!(cases_options, why = self.why.clone(), options)
            }
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl core::error::Error for Refusal {}
