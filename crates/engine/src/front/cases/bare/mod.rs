//! The bare positions of one puzzle: each on a line or in the rows of its board, with perhaps
//! titles, counts and goals between them.

mod columns;
mod line;
mod outline;
mod signs;
mod survey;

use alloc::{string::String, vec::Vec};
use core::mem;

use permuzzle_messages::message;

use self::{
    columns::{Columns, has_two_separators},
    line::{Kind, Layout, Line},
    outline::Outline,
};
use super::{
    Case, Entry, Reading, Shape, WrittenCase,
    evidence::{are_usual, pieces_of},
};
use crate::{
    notation::without_comment,
    values::{Error, excerpt, invalid},
};

pub(super) use self::survey::trials;

#[derive(Clone)]
pub(super) struct Bare {
    layout: Layout,
    outline: Outline,
    columns: Columns,
    pairing: Option<Pairing>,
    /// Whether the user has said that a line is one position, whatever separators it has.
    takes_whole_lines: bool,
    /// The rows so far of a position that is not yet whole, and the line of the first.
    rows: Vec<String>,
    rows_line: usize,
    /// Whether those rows, or the next, are labelled as a goal.
    is_goal: bool,
    /// Whether the last line was the size or the number of a case.
    is_after_number: bool,
    /// A position whose goal comes next.
    waiting: Option<Case>,
}

/// What shows which positions are goals.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    /// Each goal says that it is one.
    Labels,
    /// An empty line or a heading comes between one pair and the next.
    Gaps,
    /// Every second position is a goal.
    Turns,
}

impl Bare {
    fn new(layout: Layout, outline: Outline) -> Self {
        Self {
            layout,
            outline,
            columns: Columns::PLAIN,
            pairing: None,
            takes_whole_lines: false,
            rows: Vec::new(),
            rows_line: 0,
            is_goal: false,
            is_after_number: false,
            waiting: None,
        }
    }

    pub fn first_line(&self) -> usize {
        self.outline.first_line
    }

    pub fn reading(&self) -> Reading {
        match self.pairing {
            Some(_) => Reading { shape: Shape::Pairs, description: message!(cases_pairs) },
            None => Reading {
                shape: Shape::Columns(self.columns.roles()),
                description: self.columns.description(&self.layout.puzzle),
            },
        }
    }

    pub fn push(&mut self, number: usize, written: &str, entries: &mut Vec<Entry>) {
        let line = self.layout.read_line(written);
        let is_title = number < self.outline.first_line;
        let is_between_cases = self.rows.is_empty();
        match line.kind {
            Kind::Border => {}
            Kind::Empty => self.end_group(entries),
            _ if is_title || line.kind == Kind::Heading => {
                self.end_group(entries);
                self.is_goal = line.names_goal();
                entries.push(Entry::skipped_title(number, written));
            }
            _ if is_between_cases && self.is_label(number, &line) => {
                self.is_after_number = Some(number) != self.outline.count_line;
                let text = message!(cases_count_skipped, number = excerpt(written.trim()));
                entries.push(Entry::Note { line: number, text });
            }
            Kind::Words if is_between_cases && line.names_goal() => self.is_goal = true,
            Kind::Words if is_between_cases => {
                let why = message!(error_not_a_case, text = excerpt(written.trim()));
                self.add_case(Case { line: number, written: Err(Error::Invalid(why)) }, entries);
            }
            kind => {
                let is_whole = kind == Kind::Position || (is_between_cases && !self.is_row(&line));
                if is_whole {
                    self.end_position(entries);
                }
                self.is_goal |= line.names_goal();
                self.rows_line = if self.rows.is_empty() { number } else { self.rows_line };
                self.rows.push(written.into());
                if is_whole || self.rows.len() == self.layout.rows {
                    self.end_position(entries);
                }
            }
        }
    }

    pub fn finish(&mut self, entries: &mut Vec<Entry>) {
        self.end_position(entries);
        self.give_up_waiting(entries);
    }

    /// Whether a line gives the number of cases, or the size or the number of the next one.
    fn is_label(&self, number: usize, line: &Line) -> bool {
        if Some(number) == self.outline.count_line {
            return true;
        }
        let Kind::Number(value) = line.kind else { return line.kind == Kind::Size };
        match self.layout.puzzle.places() {
            // A contest's file ends with a 0.
            None => value == 0 || (self.outline.has_sizes && !self.is_after_number),
            Some(places) => !self.is_row(line) && 2 * line.text.trim().len() <= places.max(4),
        }
    }

    fn is_row(&self, line: &Line) -> bool {
        match line.kind {
            Kind::Number(_) => self.outline.rows_run_together && line.text.len() > 1,
            kind => kind == Kind::Row,
        }
    }

    fn end_group(&mut self, entries: &mut Vec<Entry>) {
        self.end_position(entries);
        if self.pairing == Some(Pairing::Gaps) {
            self.give_up_waiting(entries);
        }
    }

    fn end_position(&mut self, entries: &mut Vec<Entry>) {
        if !self.rows.is_empty() {
            let text = mem::take(&mut self.rows).join("\n");
            self.add_case(Case { line: self.rows_line, written: self.written(&text) }, entries);
        }
    }

    fn written(&self, text: &str) -> Result<WrittenCase, Error> {
        let puzzle = &self.layout.puzzle;
        let has_comment = without_comment(text).len() < text.len() && !text.contains('\n');
        let (numbers, comment) =
            text.split_at(if has_comment { without_comment(text).len() } else { text.len() });
        let mut case =
            self.columns.cut(puzzle, numbers).ok_or_else(|| invalid!(error_too_few_numbers))?;
        // A stack would take the numbers of every column for its pieces.
        let is_usual =
            || pieces_of(puzzle, &case.position).is_some_and(|it| are_usual(puzzle, &it));
        let is_checked = puzzle.places().is_none() && !self.takes_whole_lines;
        if is_checked && has_two_separators(numbers) && !is_usual() {
            return Err(invalid!(error_two_separators));
        }
        case.position += comment;
        Ok(case)
    }

    fn add_case(&mut self, case: Case, entries: &mut Vec<Entry>) {
        self.is_after_number = false;
        let is_labelled = mem::take(&mut self.is_goal);
        let is_goal =
            is_labelled || (self.waiting.is_some() && self.pairing != Some(Pairing::Labels));
        if !is_goal {
            self.give_up_waiting(entries);
            return match self.pairing {
                Some(_) => self.waiting = Some(case),
                None => entries.push(Entry::Case(case)),
            };
        }
        let Some(Case { line, written }) = self.waiting.take() else {
            return entries.push(Entry::bad_case(case.line, message!(error_stray_goal)));
        };
        let with_goal = |start| Ok(WrittenCase { goal: case.written?.position, ..start });
        entries.push(Entry::Case(Case { line, written: written.and_then(with_goal) }));
    }

    fn give_up_waiting(&mut self, entries: &mut Vec<Entry>) {
        let unpaired = |case: Case| Entry::bad_case(case.line, message!(error_goal_missing));
        entries.extend(self.waiting.take().map(unpaired));
    }
}
