//! What a wall shows at each step of its reveal.

use std::collections::BTreeMap;

use permuzzle_engine::{
    Board, Solvability,
    maths::{Invariant, Level, counting},
    notation::read_position,
    text,
};
use permuzzle_lessons::Findings;
use permuzzle_messages::{Message, message, sentences};

use crate::{
    Evidence, Find, Flag, Inquiry, Step, Subject, Wall, unfound::Unfound, verdict::Verdict,
};

/// If no more than this many positions are missing, all are shown.
pub(crate) const MOST_SHOWN: usize = 120;
/// Otherwise there are this many examples of them, or of the hardest.
const EXAMPLES: usize = 12;
/// Each other true column then has this many, or one if there are many columns.
const EXAMPLES_OF_A_COLUMN: usize = 2;
/// The columns between two counts are shown though they are empty, unless the counts are farther apart.
const MOST_COLUMNS: usize = 12;

/// The columns stand in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Count(usize),
    Done,
    Stuck,
    Possible,
    Impossible,
    Uncounted,
    Untried,
    Undecided,
    Missing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub board: Board,
    /// What its column rests on, or `None` for a position that the class has not found.
    pub evidence: Option<Evidence>,
    pub flag: Option<Flag>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub heading: Heading,
    pub cards: Vec<Card>,
    /// How many more positions belong in it than there is room for.
    pub unshown: usize,
    pub is_hardest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Showing {
    /// The step that is shown. It is earlier than the one that was asked for until the solver has answered.
    pub step: Step,
    pub columns: Vec<Column>,
    /// What the step tells the class.
    pub said: Option<Message>,
}

impl Heading {
    pub fn message(self, subject: &Subject) -> Message {
        match self {
            Self::Count(count) => text::move_count(subject.goal.puzzle(), count),
            Self::Done => message!(wall_done),
            Self::Stuck => message!(wall_stuck),
            Self::Possible => message!(wall_flag_possible),
            Self::Impossible => message!(wall_flag_impossible),
            Self::Uncounted => message!(wall_uncounted),
            Self::Untried => message!(wall_untried),
            Self::Undecided => message!(wall_flag_unproved),
            Self::Missing => message!(wall_missing),
        }
    }
}

impl Showing {
    /// `census` is what the task of [`Step::census`] has found, once that has finished.
    pub fn new(wall: &Wall, asked: Step, findings: &Findings, census: Option<&[Level]>) -> Self {
        let (subject, finds) = (&wall.subject, wall.finds());
        let judged = finds.iter().filter(|_| asked > Step::Quiet);
        // Each is asked for, so that the solver is given them all at once.
        let verdicts =
            Vec::from_iter(judged.map(|find| Verdict::on(find, subject.inquiry, findings)));
        let verdicts: Option<Vec<Verdict>> = verdicts.into_iter().collect();
        let step = match &verdicts {
            None => Step::Quiet,
            Some(_) if asked.census(subject).is_some() && census.is_none() => Step::WhichAreMissing,
            Some(_) => asked,
        };
        let verdicts = verdicts.unwrap_or_default();

        let mut columns = Columns::default();
        for (index, find) in finds.iter().enumerate() {
            let verdict = verdicts.get(index);
            let (heading, flag) = match verdict {
                Some(verdict) if step == Step::TrueColumns => {
                    let flag = if verdict.is_proved { None } else { Some(Flag::Unproved) };
                    (verdict.heading, flag)
                }
                _ => (find.heading(subject.inquiry), verdict.and_then(|it| it.flag)),
            };
            // A find that has moved no longer stands where the class's count put it.
            let has_moved = matches!(heading, Heading::Count(count) if Some(count) != find.count())
                || (step == Step::TrueColumns && find.evidence() == Evidence::Claimed);
            let evidence = if has_moved { Evidence::None } else { find.evidence() };
            columns.at(heading).cards.push(Card {
                board: find.board.clone(),
                evidence: Some(evidence),
                flag,
            });
        }
        let unfound =
            (step > Step::Flags && subject.has_census()).then(|| Unfound::new(subject, &finds));
        let said = match (step, &unfound) {
            (Step::Quiet, _) => None,
            (Step::Flags, _) => Some(flags_said(subject, &finds, &verdicts)),
            (_, None) => Some(message!(
                wall_said_records,
                is_proved = verdicts.iter().all(|it| it.is_proved)
            )),
            (Step::HowMany, Some(unfound)) => Some(how_many_said(unfound)),
            (Step::WhichAreMissing, Some(unfound)) => {
                columns.add_missing(unfound);
                Some(how_many_said(unfound))
            }
            (Step::TrueColumns, Some(unfound)) => Some(match census {
                Some(levels) => columns.add_levels(subject, unfound, levels),
                None => columns.add_possibilities(subject, unfound),
            }),
        };
        Self { step, columns: columns.in_order(subject, step), said }
    }
}

#[derive(Default)]
struct Columns(BTreeMap<Heading, Column>);

impl Columns {
    fn at(&mut self, heading: Heading) -> &mut Column {
        let empty = || Column { heading, cards: Vec::new(), unshown: 0, is_hardest: false };
        self.0.entry(heading).or_insert_with(empty)
    }

    /// Adds positions that the class has not found to a column, which should have `total` in all.
    fn fill(&mut self, heading: Heading, boards: impl Iterator<Item = Board>, total: usize) {
        let column = self.at(heading);
        column.cards.extend(boards.map(|board| Card { board, evidence: None, flag: None }));
        column.unshown = total.saturating_sub(column.cards.len());
    }

    fn add_missing(&mut self, unfound: &Unfound) {
        if unfound.count() > 0 {
            self.fill(Heading::Missing, shown_of(unfound).into_iter(), unfound.count());
        }
    }

    fn add_levels(&mut self, subject: &Subject, unfound: &Unfound, levels: &[Level]) -> Message {
        let hardest = levels.len() - 1;
        for (distance, level) in levels.iter().enumerate() {
            let most = match unfound.count() {
                ..=MOST_SHOWN => MOST_SHOWN,
                _ if distance == hardest => EXAMPLES,
                _ if levels.len() > MOST_COLUMNS => 1,
                _ => EXAMPLES_OF_A_COLUMN,
            };
            let read = |position: &String| {
                subject.goal.with_pieces(&read_position(subject.goal.puzzle(), position).ok()?)
            };
            let boards = level.examples.iter().filter_map(read).filter(|board| unfound.has(board));
            self.fill(Heading::Count(distance), boards.take(most), level.count as usize);
        }
        self.at(Heading::Count(hardest)).is_hardest = true;
        let moves = text::move_count(subject.goal.puzzle(), hardest);
        message!(wall_said_hardest, moves, count = levels[hardest].count, total = unfound.total())
    }

    fn add_possibilities(&mut self, subject: &Subject, unfound: &Unfound) -> Message {
        let possible = counting::reachable(&subject.goal).to_f64() as usize;
        let shown = shown_of(unfound);
        for (heading, solvability, total) in [
            (Heading::Possible, Solvability::Solvable, possible),
            (Heading::Impossible, Solvability::Impossible, unfound.total() - possible),
        ] {
            self.fill(
                heading,
                shown.iter().filter(|it| it.solvability() == solvability).cloned(),
                total,
            );
        }
        let share = message!(wall_said_possible, count = possible, total = unfound.total());
        let rule = Invariant::of(&subject.goal).map(|_| message!(wall_said_even));
        sentences([share].into_iter().chain(rule))
    }

    /// The columns, with the empty ones that a class would expect to see among them.
    fn in_order(mut self, subject: &Subject, step: Step) -> Vec<Column> {
        let count = |heading: &Heading| {
            if let Heading::Count(count) = heading { Some(*count) } else { None }
        };
        let counts = Vec::from_iter(self.0.keys().filter_map(count));
        if let (Some(&least), Some(&most)) = (counts.first(), counts.last())
            && most - least < MOST_COLUMNS
        {
            (least..most).for_each(|count| _ = self.at(Heading::Count(count)));
        }
        if subject.inquiry == Inquiry::CanItBeDone && step < Step::TrueColumns {
            [Heading::Done, Heading::Stuck].into_iter().for_each(|heading| _ = self.at(heading));
        }
        self.0.into_values().collect()
    }
}

fn shown_of(unfound: &Unfound) -> Vec<Board> {
    unfound.some(if unfound.count() <= MOST_SHOWN { MOST_SHOWN } else { EXAMPLES })
}

fn how_many_said(unfound: &Unfound) -> Message {
    match (unfound.count(), unfound.total()) {
        (0, total) => message!(wall_said_all, total),
        (missing, total) => message!(wall_said_how_many, found = unfound.found(), total, missing),
    }
}

fn flags_said(subject: &Subject, finds: &[Find], verdicts: &[Verdict]) -> Message {
    let flagged = |flag| verdicts.iter().filter(|verdict| verdict.flag == Some(flag)).count();
    let tallies =
        [Flag::CanBeShorter, Flag::TooFew, Flag::Possible, Flag::Impossible, Flag::Unproved]
            .into_iter()
            .filter(|&flag| flagged(flag) > 0)
            .map(|flag| message!(wall_said_tally, flag = flag.message(), count = flagged(flag)));
    let tallies = Vec::from_iter(tallies);
    let is_placed = |find: &Find| {
        !matches!(find.heading(subject.inquiry), Heading::Uncounted | Heading::Untried)
    };
    match subject.inquiry {
        _ if !tallies.is_empty() => sentences(tallies),
        _ if !finds.iter().any(is_placed) => message!(wall_said_nothing_to_check),
        Inquiry::FewestMoves => message!(wall_said_none_fewer),
        Inquiry::CanItBeDone => message!(wall_said_none_wrong),
    }
}
