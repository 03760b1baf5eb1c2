//! The steps in which a wall reveals the truth.

use permuzzle_messages::{Message, message};
use permuzzle_solver::{Task, TaskKind};

use crate::{Inquiry, Subject, showing::MOST_SHOWN};

/// How much of the truth has been asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    #[default]
    Quiet,
    /// The finds that are in the wrong column are flagged.
    Flags,
    HowMany,
    WhichAreMissing,
    TrueColumns,
}

impl Step {
    /// The steps that a subject has. A record board has nothing that could be called missing.
    fn all_of(subject: &Subject) -> &'static [Self] {
        match subject.has_census() {
            true => {
                &[Self::Quiet, Self::Flags, Self::HowMany, Self::WhichAreMissing, Self::TrueColumns]
            }
            false => &[Self::Quiet, Self::Flags, Self::TrueColumns],
        }
    }

    pub fn next(self, subject: &Subject) -> Option<Self> {
        Self::all_of(subject).iter().copied().find(|&step| step > self)
    }

    pub fn previous(self, subject: &Subject) -> Option<Self> {
        Self::all_of(subject).iter().copied().rfind(|&step| step < self)
    }

    /// The question that this step answers.
    pub fn question(self, subject: &Subject) -> Message {
        match (self, subject.inquiry) {
            (Self::Quiet, _) => message!(wall_hide),
            (Self::Flags, Inquiry::FewestMoves) => message!(wall_ask_fewer),
            (Self::Flags, Inquiry::CanItBeDone) => message!(wall_ask_wrong),
            (Self::HowMany, _) => message!(wall_ask_how_many),
            (Self::WhichAreMissing, _) => message!(wall_ask_which),
            (Self::TrueColumns, _) => message!(wall_ask_truth),
        }
    }

    /// The census that this step needs, if it needs one.
    pub fn census(self, subject: &Subject) -> Option<Task> {
        let is_needed = self == Self::TrueColumns
            && subject.inquiry == Inquiry::FewestMoves
            && subject.has_census();
        is_needed
            .then(|| Task::new(&subject.goal, TaskKind::Census { seed: 0, examples: MOST_SHOWN }))
    }
}
