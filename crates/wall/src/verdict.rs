//! Where the class has put a find, where it belongs, and how those differ.

use permuzzle_engine::{Solvability, Solver};
use permuzzle_lessons::{Findings, Need, SolutionRequest, SolutionState};
use permuzzle_messages::{Message, message};

use crate::{Claim, Find, Heading, Inquiry};

/// What the truth has to say to the class about one find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    CanBeShorter,
    /// The count that is claimed is below what is proved to be needed.
    TooFew,
    Impossible,
    /// The class is stuck, and need not be.
    Possible,
    /// The solver has neither bettered the class nor proved that nobody could.
    Unproved,
}

impl Flag {
    pub fn message(self) -> Message {
        match self {
            Self::CanBeShorter => message!(wall_flag_shorter),
            Self::TooFew => message!(wall_flag_too_few),
            Self::Impossible => message!(wall_flag_impossible),
            Self::Possible => message!(wall_flag_possible),
            Self::Unproved => message!(wall_flag_unproved),
        }
    }
}

pub(crate) struct Verdict {
    /// The column that the find belongs in, as far as anybody knows.
    pub heading: Heading,
    pub flag: Option<Flag>,
    pub is_proved: bool,
}

impl Find {
    /// The column that the class has put it in.
    pub fn heading(&self, inquiry: Inquiry) -> Heading {
        match inquiry {
            Inquiry::FewestMoves => self.count().map_or(Heading::Uncounted, Heading::Count),
            Inquiry::CanItBeDone if self.is_done() => Heading::Done,
            Inquiry::CanItBeDone if self.claim == Some(Claim::Stuck) => Heading::Stuck,
            Inquiry::CanItBeDone => Heading::Untried,
        }
    }
}

impl Verdict {
    const UNDECIDED: Self =
        Self { heading: Heading::Undecided, flag: Some(Flag::Unproved), is_proved: false };

    /// The verdict, or `None` until the solver has answered.
    pub fn on(find: &Find, inquiry: Inquiry, findings: &Findings) -> Option<Self> {
        match inquiry {
            Inquiry::FewestMoves => Self::on_count(find, findings),
            Inquiry::CanItBeDone => Some(Self::on_possibility(find)),
        }
    }

    fn proved(heading: Heading, flag: Option<Flag>) -> Self {
        Self { heading, flag, is_proved: true }
    }

    fn on_count(find: &Find, findings: &Findings) -> Option<Self> {
        let request = SolutionRequest::new(&find.board, Solver::Optimal, Need::Length);
        let length = match findings.solution(&request) {
            SolutionState::Pending => return None,
            SolutionState::Known { length, .. } => length,
            SolutionState::Impossible => {
                return Some(Self::proved(Heading::Impossible, Some(Flag::Impossible)));
            }
            SolutionState::TooLarge | SolutionState::Failed => return Some(Self::UNDECIDED),
        };
        // On a large puzzle the class may have done better than the solver.
        let best = find.way.as_ref().map_or(length.found, |way| way.len().min(length.found));
        let is_proved = best == length.at_least;
        let flag = match find.count() {
            Some(count) if best < count => Some(Flag::CanBeShorter),
            Some(count) if count < length.at_least => Some(Flag::TooFew),
            _ => (!is_proved).then_some(Flag::Unproved),
        };
        Some(Self { heading: Heading::Count(best), flag, is_proved })
    }

    fn on_possibility(find: &Find) -> Self {
        let solvability =
            if find.way.is_some() { Solvability::Solvable } else { find.board.solvability() };
        match solvability {
            Solvability::Solvable => {
                let is_stuck = find.claim == Some(Claim::Stuck);
                Self::proved(Heading::Possible, is_stuck.then_some(Flag::Possible))
            }
            Solvability::Impossible => {
                Self::proved(Heading::Impossible, find.is_done().then_some(Flag::Impossible))
            }
            Solvability::Unknown => Self::UNDECIDED,
        }
    }
}
