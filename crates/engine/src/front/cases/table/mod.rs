//! A file with a case in each row, whose columns have been given their roles.

mod cells;
mod headings;
mod survey;
mod top;

use alloc::{string::String, vec::Vec};

use permuzzle_messages::{Message, comma_list, message};

use self::cells::Splitter;
use super::{
    Case, Entry, Reading, Role, Shape, WrittenCase,
    evidence::{is_goal_of, pieces_of},
    record::{Content, Record},
};
use crate::{
    notation::is_border,
    rules::Puzzle,
    values::{Error, excerpt, invalid, limits, whole_number},
};

pub(super) use self::{headings::role_named, survey::trials};

#[derive(Clone)]
pub(super) struct Table {
    splitter: Splitter,
    usual_puzzle: Option<Puzzle>,
    /// The line of the first row. Before it are titles and the heading.
    pub first_line: usize,
    /// The line of the heading, or 0 if no line is one.
    heading_line: usize,
    /// The names of the columns, if they have any.
    heading: Vec<String>,
    /// The role of each column, or `None` for one that has been empty so far.
    roles: Vec<Option<Role>>,
    /// The skipped columns that have been reported to hold arrangements.
    reported: Vec<usize>,
    /// Whether a second, different heading has been met, so that the roles no longer hold.
    has_ended: bool,
}

impl Table {
    pub fn push(&mut self, record: &Record, entries: &mut Vec<Entry>) {
        let line = record.line;
        self.learn_keys(record);
        let Some(cells) = self.cells(record).filter(|_| line != self.heading_line) else { return };
        // A heading comes again where two files have been joined.
        if line < self.first_line || (record.text().is_some() && cells == self.heading) {
            return entries.push(Entry::skipped_title(line, record.text().unwrap_or_default()));
        }
        self.has_ended |= record.text().is_some() && top::is_heading(&cells);
        let written = self.written(&cells).and_then(|case| {
            let notes = self.check_unused(&case, &cells)?;
            entries.extend(notes.into_iter().map(|text| Entry::Note { line, text }));
            Ok(case)
        });
        entries.push(Entry::Case(Case { line, written }));
    }

    pub fn reading(&self) -> Reading {
        const MOST_NAMED: usize = 12;
        let clause = |(index, role): (usize, &Option<Role>)| {
            let column = self.name(index);
            Some(match (*role)? {
                Role::Puzzle => message!(cases_column_puzzle, column),
                Role::Position => message!(cases_column_position, column),
                Role::Goal => message!(cases_column_goal, column),
                Role::Skip if index < MOST_NAMED => message!(cases_column_skipped, column),
                Role::Skip => return None,
            })
        };
        let mut clauses = Vec::from_iter(self.roles.iter().enumerate().filter_map(clause));
        let skips_more = self.roles.iter().skip(MOST_NAMED).any(|&role| role == Some(Role::Skip));
        clauses.extend(skips_more.then(|| message!(cases_other_columns_skipped)));
        let roles = self.roles.iter().map(|role| role.unwrap_or(Role::Skip)).collect();
        Reading { shape: Shape::Columns(roles), description: comma_list(clauses) }
    }

    /// The keys of JSON objects are the names of their columns.
    fn learn_keys(&mut self, record: &Record) {
        if record.keys().len() > self.heading.len() {
            self.heading = record.keys().into();
        }
    }

    /// The cells of a record, unless it is empty or only a rule between rows.
    fn cells(&self, record: &Record) -> Option<Vec<String>> {
        // Without bars in it, a line of dashes may be burnt pancakes.
        let may_be_signs = self.usual_puzzle.as_ref().is_some_and(Puzzle::is_burnt)
            && self.splitter.delimiter != b'|';
        match &record.content {
            Content::Object { values, .. } => Some(values.clone()),
            Content::Text(text)
                if !is_border(text) || (may_be_signs && text.contains(['+', '-'])) =>
            {
                Some(self.splitter.cells(text))
            }
            _ => None,
        }
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&it| it == Some(role))
    }

    fn name(&self, column: usize) -> Message {
        match self.heading.get(column).filter(|name| !name.is_empty()) {
            Some(name) => message!(cases_named_column, name = excerpt(name)),
            None => message!(cases_numbered_column, number = column + 1),
        }
    }

    fn puzzle(&self, cells: &[String]) -> Result<Puzzle, Error> {
        match (cell(cells, self.column(Role::Puzzle)), &self.usual_puzzle) {
            ("", Some(usual)) => Ok(usual.clone()),
            (id, _) => id.parse(),
        }
    }

    fn written(&self, cells: &[String]) -> Result<WrittenCase, Error> {
        let column = self.column(Role::Position).unwrap_or_default();
        if self.has_ended {
            return Err(invalid!(error_second_heading));
        }
        if cells.len() > limits::COLUMNS {
            return Err(invalid!(error_many_columns));
        }
        if cells.len() == 1 && column > 0 {
            return Err(invalid!(error_no_columns));
        }
        let puzzle = self.puzzle(cells)?;
        let position = cell(cells, Some(column));
        if self.is_spilt(&puzzle, position, cell(cells, Some(column + 1))) {
            return Err(invalid!(error_unquoted_position));
        }
        let goal = cell(cells, self.column(Role::Goal));
        Ok(WrittenCase { puzzle, position: position.into(), goal: goal.into() })
    }

    /// Whether a position is only the first piece of a list that goes on in the next cell.
    fn is_spilt(&self, puzzle: &Puzzle, position: &str, next: &str) -> bool {
        let is_piece = |cell: &str| {
            whole_number(cell.trim_start_matches(['+', '-'])).is_some_and(|it| it <= limits::LABEL)
        };
        // With a puzzle in each row, tabs are the plain form, in which a stack may be of one.
        let is_plain = self.splitter.delimiter == b'\t' && self.column(Role::Puzzle) == Some(0);
        let is_goal = is_plain && self.column(Role::Goal) == Some(2);
        is_piece(position) && is_piece(next) && pieces_of(puzzle, position).is_none() && !is_goal
    }

    /// Notes on the cells that a case leaves out. It is an error if one may well be its goal.
    fn check_unused(
        &mut self,
        case: &WrittenCase,
        cells: &[String],
    ) -> Result<Vec<Message>, Error> {
        let mut notes = Vec::new();
        self.roles.resize(self.roles.len().max(cells.len()), None);
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let is_unused = matches!(self.roles[index], None | Some(Role::Skip));
            if !is_unused || self.reported.contains(&index) {
                continue;
            }
            let column = self.name(index);
            if is_goal_of(&case.puzzle, &case.position, cell) {
                if self.roles[index].is_none() && self.column(Role::Goal).is_none() {
                    return Err(invalid!(error_late_goal, column));
                }
                self.reported.push(index);
                notes.push(message!(cases_arrangement_skipped, column));
            } else if self.roles[index].is_none() {
                notes.push(message!(cases_column_skipped, column));
            }
            self.roles[index] = Some(Role::Skip);
        }
        Ok(notes)
    }
}

fn cell(cells: &[String], column: Option<usize>) -> &str {
    column.and_then(|column| cells.get(column)).map_or("", String::as_str)
}
