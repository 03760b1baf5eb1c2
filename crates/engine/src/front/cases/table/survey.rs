//! Finding a table in a file's first part: its delimiter, its heading, and what its columns hold.

use alloc::{string::String, vec, vec::Vec};

use super::{
    Table, cell,
    cells::{DELIMITERS, Splitter},
    role_named,
    top::{Top, is_heading, is_puzzle},
};
use crate::front::cases::{
    case::WrittenCase,
    evidence::{Evidence, is_goal_of},
    shape::{Role, Shape},
    trial::{Cutter, FirstPart, Trial},
};

/// The ways to read the first part as a table.
#[derive(Default)]
pub(in crate::front::cases) struct Tables {
    pub trials: Vec<Trial>,
    /// Whether the file says that it is a table, by naming its columns or its puzzles.
    pub are_declared: bool,
}

/// A table whose columns may not yet have roles, with its rows in the first part.
struct Survey {
    table: Table,
    rows: Vec<Vec<String>>,
}

/// The ways to read the first part with the delimiter that suits it best.
pub(in crate::front::cases) fn trials(first_part: &FirstPart) -> Tables {
    let with_delimiter = |delimiter| {
        let survey = Survey::new(first_part, delimiter)?;
        let tables = match first_part.shape {
            Some(Shape::Pairs) => Vec::new(),
            Some(Shape::Columns(roles)) => survey.chosen(roles, first_part.is_json),
            None => survey.readings(),
        };
        let trials = tables.into_iter().map(|table| first_part.trial(Cutter::Table(table)));
        let trials = Vec::from_iter(trials);
        let Trial { cutter: Cutter::Table(table), evidence, .. } = trials.first()? else {
            return None;
        };
        let is_headed = is_heading(&table.heading) && evidence.good > 0;
        let are_declared = is_headed || table.column(Role::Puzzle).is_some();
        Some(Tables { trials, are_declared })
    };
    let rank = |tables: &Tables| (tables.are_declared, tables.trials[0].evidence.pieces);
    // Of equals the last is taken, and that should be the likeliest.
    DELIMITERS.into_iter().rev().filter_map(with_delimiter).max_by_key(rank).unwrap_or_default()
}

impl Survey {
    fn new(first_part: &FirstPart, delimiter: u8) -> Option<Self> {
        let mut table = Table {
            splitter: Splitter::new(delimiter),
            usual_puzzle: first_part.puzzle.cloned(),
            first_line: 0,
            heading_line: 0,
            heading: Vec::new(),
            roles: Vec::new(),
            reported: Vec::new(),
            has_ended: false,
        };
        first_part.records.iter().for_each(|record| table.learn_keys(record));
        let numbered = |record| Some((table.cells(record)?, record.line));
        let (mut rows, lines): (Vec<_>, Vec<_>) =
            first_part.records.iter().filter_map(numbered).unzip();
        if !first_part.is_json {
            let Top { heading, first } = Top::of(&rows, delimiter, first_part.puzzle)?;
            if let Some(heading) = heading {
                table.heading = rows[heading].clone();
                table.heading_line = lines[heading];
            }
            table.first_line = lines.get(first).copied().unwrap_or(table.heading_line + 1);
            rows.drain(..first);
        }
        let width = rows.iter().map(Vec::len).max().unwrap_or_default();
        let is_filled = |column| rows.iter().any(|row| !cell(row, Some(column)).is_empty());
        table.roles = (0..width).map(|column| is_filled(column).then_some(Role::Skip)).collect();
        Some(Self { table, rows })
    }

    /// The table with the roles that the user has given. One role alone is for whole lines.
    fn chosen(&self, roles: &[Role], is_json: bool) -> Vec<Table> {
        let has_puzzle = self.table.usual_puzzle.is_some() || roles.contains(&Role::Puzzle);
        let mut table = self.table.clone();
        table.roles.resize(table.roles.len().max(roles.len()), None);
        table.roles.iter_mut().zip(roles).for_each(|(old, &role)| *old = Some(role));
        Vec::from_iter((has_puzzle && (is_json || roles.len() > 1)).then_some(table))
    }

    /// The table with each set of roles that its heading and its cells allow.
    fn readings(&self) -> Vec<Table> {
        const MOST_READINGS: usize = 4;
        let puzzle_column = self.puzzle_column();
        let table = self.table.with(puzzle_column, Role::Puzzle);
        if puzzle_column.is_none() && table.usual_puzzle.is_none() {
            return Vec::new();
        }
        if puzzle_column == Some(0) && table.heading.is_empty() {
            return vec![table.with(Some(1), Role::Position).with(Some(2), Role::Goal)];
        }
        let with_position = |column| table.with(Some(column), Role::Position);
        let tables = self.position_columns(&table).into_iter().map(with_position);
        tables.flat_map(|table| self.with_goals(table)).take(MOST_READINGS).collect()
    }

    fn puzzle_column(&self) -> Option<usize> {
        let cells = |column| {
            self.rows.iter().map(move |row| cell(row, Some(column))).filter(|it| !it.is_empty())
        };
        let holds_puzzles = |&column: &usize| {
            2 * cells(column).filter(|cell| is_puzzle(cell)).count() > cells(column).count()
        };
        let found = (0..self.table.roles.len()).find(holds_puzzles);
        // If no puzzle is given, each row must name one, and is told so if that is misspelt.
        let failing_that = || {
            let has_names = cells(0).any(|cell| cell.starts_with(char::is_alphabetic));
            self.named(Role::Puzzle)
                .next()
                .or((has_names && self.table.heading.is_empty()).then_some(0))
        };
        if self.table.usual_puzzle.is_some() { found } else { found.or_else(failing_that) }
    }

    fn named(&self, role: Role) -> impl Iterator<Item = usize> {
        let heading = &self.table.heading;
        (0..heading.len()).filter(move |&column| role_named(&heading[column]) == Some(role))
    }

    /// The columns that are named for the position, or else that hold positions.
    fn position_columns(&self, table: &Table) -> Vec<usize> {
        let is_free = |column: &usize| self.named(Role::Goal).all(|goal| goal != *column);
        let named = Vec::from_iter(self.named(Role::Position));
        let mut columns = match named.is_empty() {
            true => (0..table.roles.len()).filter(is_free).collect(),
            false => named.clone(),
        };
        columns.retain(|&column| self.evidence(table, column).fits());
        // A date can be read as a stack, but is no match for a real one.
        if columns.iter().any(|&column| self.evidence(table, column).convinces()) {
            columns.retain(|&column| self.evidence(table, column).convinces());
        }
        let after_puzzle = || table.column(Role::Puzzle).map(|column| column + 1);
        let failing_that = named.first().copied().or_else(after_puzzle);
        if columns.is_empty() { Vec::from_iter(failing_that) } else { columns }
    }

    fn evidence(&self, table: &Table, column: usize) -> Evidence {
        let mut evidence = Evidence::default();
        for row in &self.rows {
            let position = cell(row, Some(column)).into();
            let case = |puzzle| WrittenCase { puzzle, position, goal: String::new() };
            evidence.add(table.puzzle(row).ok().map(case).as_ref());
        }
        evidence
    }

    /// The table with each column that may be the goal. Unless one is named, none may be.
    fn with_goals(&self, table: Table) -> Vec<Table> {
        let with_goal = |column| table.with(Some(column), Role::Goal);
        let named = Vec::from_iter(self.named(Role::Goal));
        let is_unused = |&column: &usize| table.roles[column] == Some(Role::Skip);
        let unused = (0..table.roles.len()).filter(is_unused);
        let mut columns = Vec::from_iter(unused.filter(|&column| self.is_goals(&table, column)));
        if let Some(&first) = named.first() {
            columns.retain(|column| named.contains(column));
            columns.extend(columns.is_empty().then_some(first));
            return columns.into_iter().map(with_goal).collect();
        }
        // After the puzzle and the position comes the goal, whatever the heading calls it.
        let is_usual_order = table.roles.starts_with(&[Some(Role::Puzzle), Some(Role::Position)]);
        if is_usual_order && columns.contains(&2) {
            return vec![with_goal(2)];
        }
        columns.into_iter().map(with_goal).chain([table.clone()]).collect()
    }

    /// Whether at least half of a column's filled cells could be their rows' goals.
    fn is_goals(&self, table: &Table, column: usize) -> bool {
        let filled = self.rows.iter().filter(|row| !cell(row, Some(column)).is_empty());
        let is_goal = |row: &&Vec<String>| {
            let position = cell(row, table.column(Role::Position));
            table.puzzle(row).is_ok_and(|puzzle| is_goal_of(&puzzle, position, &row[column]))
        };
        2 * filled.clone().filter(is_goal).count() >= filled.count()
    }
}

impl Table {
    fn with(&self, column: Option<usize>, role: Role) -> Self {
        let mut table = self.clone();
        if let Some(column) = column {
            table.roles.resize(table.roles.len().max(column + 1), None);
            table.roles[column] = Some(role);
        }
        table
    }
}
