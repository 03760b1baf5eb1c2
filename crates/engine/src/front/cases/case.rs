//! What is found in a file of cases.

use alloc::string::String;

use permuzzle_messages::{Message, message};

use crate::{
    notation::{Parsed, Switches},
    rules::{Board, Puzzle},
    values::{Error, excerpt},
};

/// What one or more lines of a file turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Case(Case),
    /// A clause on how the file is read from a line on, or on what is skipped there.
    Note {
        line: usize,
        text: Message,
    },
}

/// One case, which may turn out to be bad when it is parsed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The line that it begins on, from 1.
    pub line: usize,
    /// Its parts, unless the line is too broken to have any.
    pub written: Result<WrittenCase, Error>,
}

/// The parts of a case, still as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenCase {
    pub puzzle: Puzzle,
    pub position: String,
    /// The goal, or no text if the case gives none.
    pub goal: String,
}

impl Entry {
    pub(super) fn bad_case(line: usize, why: Message) -> Self {
        Self::Case(Case { line, written: Err(Error::Invalid(why)) })
    }

    pub(super) fn skipped_title(line: usize, title: &str) -> Self {
        Self::Note { line, text: message!(cases_title_skipped, title = excerpt(title.trim())) }
    }

    pub fn into_case(self) -> Option<Case> {
        if let Self::Case(case) = self { Some(case) } else { None }
    }
}

impl Case {
    /// Reads it as [`Board::parse`] does, taking `usual_goal` if it gives none.
    pub fn parse(&self, usual_goal: &str, switches: Switches) -> Result<Parsed, Error> {
        let WrittenCase { puzzle, position, goal } = self.written.as_ref().map_err(Error::clone)?;
        let goal = if goal.is_empty() { usual_goal } else { goal };
        // A line within the case would be mistaken for one of the file.
        Board::parse(puzzle.clone(), position, goal, switches).map_err(|error| match error {
            Error::OnLine(_, error) => *error,
            error => error,
        })
    }
}
