//! The shapes that a file may have if it does not say that it is a table.

use alloc::{vec, vec::Vec};

use permuzzle_messages::message;

use super::{
    Bare, Pairing,
    columns::{Columns, has_two_separators},
    line::{Kind, Layout},
    outline::{NumberedLine, Outline},
};
use crate::{
    front::cases::{
        Refusal,
        record::Record,
        shape::Shape,
        trial::{Cutter, FirstPart, Trial},
    },
    rules::Puzzle,
    values::excerpt,
};

pub(super) struct Survey<'a> {
    pub first_part: &'a FirstPart<'a>,
    pub lines: Vec<NumberedLine>,
    /// The cutter that takes each line for one position.
    pub plain: Bare,
}

/// Each way to read the first part that fits it, among them those of some `tables`.
pub(in crate::front::cases) fn trials(
    first_part: &FirstPart,
    puzzle: &Puzzle,
    mut tables: Vec<Trial>,
) -> Result<Vec<Trial>, Refusal> {
    let survey = Survey::new(first_part, Layout::of(puzzle));
    let plain = survey.trial(survey.plain.clone());
    if let Some(heading) = survey.shuffled_heading(&plain) {
        return Err(Refusal::new(message!(error_other_order, text = excerpt(heading))));
    }
    match first_part.shape {
        Some(Shape::Pairs) => {
            Ok(vec![survey.pairs(survey.pairing(&plain).unwrap_or(Pairing::Turns))])
        }
        Some(Shape::Columns(roles)) => {
            let takes_whole_lines = roles.len() == 1;
            let bare = |columns| Bare { columns, takes_whole_lines, ..survey.plain.clone() };
            tables.splice(..0, Columns::with_roles(roles).map(|it| survey.trial(bare(it))));
            Ok(tables)
        }
        None => {
            tables.retain(|table| table.evidence.fits());
            survey.fitting(plain, tables)
        }
    }
}

impl<'a> Survey<'a> {
    fn new(first_part: &'a FirstPart<'a>, layout: Layout) -> Self {
        let read = |record: &Record| {
            Some(NumberedLine { number: record.line, line: layout.read_line(record.text()?) })
        };
        let mut lines = Vec::from_iter(first_part.records.iter().filter_map(read));
        lines.retain(|it| !matches!(it.line.kind, Kind::Empty | Kind::Border));
        let plain =
            Bare::new(layout.clone(), Outline::of(&layout, &lines, first_part.is_whole_file));
        Self { first_part, lines, plain }
    }

    fn trial(&self, bare: Bare) -> Trial {
        self.first_part.trial(Cutter::Bare(bare))
    }

    fn with_columns(&self, columns: Columns) -> Trial {
        self.trial(Bare { columns, ..self.plain.clone() })
    }

    fn likely_columns(&self, plain: &Trial) -> impl Iterator<Item = Columns> + use<> {
        self.has_only_numbers(plain).then(Columns::likely).into_iter().flatten()
    }

    fn pairs(&self, pairing: Pairing) -> Trial {
        self.trial(Bare { pairing: Some(pairing), ..self.plain.clone() })
    }

    fn fitting(&self, plain: Trial, tables: Vec<Trial>) -> Result<Vec<Trial>, Refusal> {
        match self.pairing(&plain) {
            Some(Pairing::Labels) => {
                let pairs = self.pairs(Pairing::Labels);
                let refusal = || Refusal::new(message!(error_stray_goal));
                pairs.evidence.fits().then(|| vec![pairs]).ok_or_else(refusal)
            }
            Some(pairing) => Ok(vec![plain, self.pairs(pairing)]),
            None if self.plain.layout.puzzle.places().is_some() => {
                Ok(self.of_boards(plain, tables))
            }
            None if plain.evidence.good == 0 && self.is_one_column(&plain) => {
                Err(Refusal::new(message!(error_one_column)))
            }
            None => Ok(self.of_stacks(plain, tables)),
        }
    }

    /// A board has only its own pieces, so the readings that make most boards are the ones to trust.
    fn of_boards(&self, plain: Trial, tables: Vec<Trial>) -> Vec<Trial> {
        if plain.evidence.convinces() && plain.evidence.good == plain.evidence.cases {
            return vec![plain];
        }
        let are_numbered = self.counts_lines(&plain);
        // On one line, a number too many is as likely to be a slip.
        let mends_several = |trial: &Trial| trial.evidence.good > plain.evidence.good + 1;
        let is_borne_out = |trial: &Trial| {
            trial.evidence.fits()
                && (are_numbered || (mends_several(trial) && !plain.evidence.fits()))
        };
        let keeps_number = |columns: &Columns| columns.before == 0 && !columns.has_goal;
        let columns = self.likely_columns(&plain).filter(|it| !(are_numbered && keeps_number(it)));
        let rivals = Vec::from_iter(columns.map(|it| self.with_columns(it)).filter(is_borne_out));
        let mut trials = Vec::from_iter([plain].into_iter().chain(tables).chain(rivals));
        let score = |trial: &Trial| (trial.evidence.convincing, trial.evidence.good);
        let best = trials.iter().map(score).max();
        trials.retain(|trial| Some(score(trial)) == best);
        trials
    }

    /// Any numbers make a stack, so the plain reading stands beside each one that has some sign of
    /// being meant.
    fn of_stacks(&self, plain: Trial, mut tables: Vec<Trial>) -> Vec<Trial> {
        let has_lists = self.lines.iter().any(|it| has_two_separators(&it.line.text));
        if plain.evidence.convinces() {
            tables.retain(|table| has_lists && table.evidence.convinces());
            let numbered = self.counts_pieces(&plain).then(|| self.with_columns(Columns::NUMBERED));
            let numbered = numbered.filter(|trial| trial.evidence.convinces());
            return [plain].into_iter().chain(tables).chain(numbered).collect();
        }
        let rivals = if has_lists && !tables.is_empty() { Vec::new() } else { self.rivals(&plain) };
        let is_sure = |table: &Trial| {
            let is_marked = self.has_marked_cells() || self.heading(&plain).is_some();
            is_marked || table.evidence.convinces() || table.evidence.is_regular()
        };
        let plain = match tables.first() {
            _ if plain.evidence.fits() => Some(plain),
            Some(table) if !is_sure(table) => {
                Some(self.trial(Bare { takes_whole_lines: true, ..self.plain.clone() }))
            }
            None if rivals.is_empty() => Some(plain),
            _ => None,
        };
        plain.into_iter().chain(tables).chain(rivals).collect()
    }

    /// The readings in which some numbers of each line are not pieces of its stack.
    fn rivals(&self, plain: &Trial) -> Vec<Trial> {
        let is_alone = self.is_alone(plain);
        let counts_lines = self.counts_lines(plain);
        let if_borne_out = |columns: Columns| {
            let trial = self.with_columns(columns);
            let evidence = &trial.evidence;
            let is_unlikely_chance = evidence.convinces()
                || (evidence.is_regular() && !plain.evidence.is_regular())
                || (columns.has_goal && 10 * evidence.good >= 9 * evidence.cases);
            // Two pieces of a stack with repeats may be anything by chance.
            (is_unlikely_chance && evidence.pieces > 2 * evidence.good).then_some(trial)
        };
        let columns =
            self.likely_columns(plain).filter(|it| !is_alone || it.has_goal || counts_lines);
        let mut rivals = Vec::from_iter(columns.filter_map(if_borne_out));
        let may_be_numbered = self.counts_pieces(plain)
            || (counts_lines && !is_alone)
            || self.heading(plain).is_some();
        if rivals.is_empty() && may_be_numbered {
            rivals
                .extend(Some(self.with_columns(Columns::NUMBERED)).filter(|it| it.evidence.fits()));
        }
        rivals
    }
}
