//! Deciding a file's shape: each that it might have is tried on the whole of its first part.

use alloc::{string::String, vec::Vec};
use core::cmp::Reverse;

use permuzzle_messages::message;

use super::{
    Case, Refusal, bare,
    evidence::pieces_of,
    record::{Content, Record},
    table,
    trial::{Cutter, FirstPart, Trial},
};
use crate::{
    notation::{names_other_order, other_order},
    values::Error,
};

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
                pieces_of(&case.puzzle, &case.position)?,
                pieces_of(&case.puzzle, &case.goal).ok_or(case.goal.clone()),
            ))
        };
        self.cases.iter().filter_map(meaning).eq(other.cases.iter().filter_map(meaning))
    }
}
