//! What answers earn. The student's page, the LMS, Results and the exports all count by this.

use permuzzle_engine::Progress;

use crate::{Challenge, Findings, Help, Outcome, Scoring, Submission};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Credit {
    Nothing,
    Half,
    Full,
}

/// What one answer comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    pub outcome: Outcome,
    /// Whether the student has no more to do. It is the same with and without a secret answer.
    pub is_done: bool,
    /// What it earns, or `None` if it is left out of the score.
    pub credit: Option<Credit>,
    /// Whether a hint or the solver has played moves for the student.
    pub was_played_for: bool,
}

/// What a student's answers come to together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub done: usize,
    /// How many questions the student was given.
    pub asked: usize,
    /// Out of 100, or `None` if nothing could be marked. Each marked question counts the same.
    pub percent: Option<u32>,
}

impl Credit {
    pub fn percent(self) -> u32 {
        match self {
            Self::Nothing => 0,
            Self::Half => 50,
            Self::Full => 100,
        }
    }
}

impl Assessment {
    /// The assessment of a page of explanation, or of a question that the student's version did not
    /// have.
    pub(crate) const NOT_GIVEN: Self =
        Self { outcome: Outcome::NotGiven, is_done: false, credit: None, was_played_for: false };

    /// Whether it is the student's own, and is proved not to be bettered.
    pub fn is_perfect(self, minimum: Option<Progress>) -> bool {
        !self.was_played_for && self.outcome.is_perfect(minimum)
    }
}

impl Challenge {
    /// The challenge must be as the student had it.
    pub fn assess(&self, answer: &Submission, scoring: Scoring, findings: &Findings) -> Assessment {
        let Submission { attempt, replies } = answer;
        let question = &self.question;
        let outcome = match &replies.last {
            _ if !question.takes_answer() => return Assessment::NOT_GIVEN,
            // The moves are legal, so only one that was not allowed can stop the replay.
            _ if question.is_solve() => attempt.replay(self).unwrap_or(Outcome::Wrong),
            Some(reply) => self.mark(reply, findings).outcome,
            None => Outcome::Untried,
        };
        // A student who is told nothing learns nothing from changing their mind.
        let is_unaided = || match question.is_solve() {
            true => attempt.is_unaided(self),
            false => replies.tries <= 1 || question.is_secret(),
        };
        let credit = match outcome {
            Outcome::Checking | Outcome::Unchecked => None,
            _ if !question.is_marked() || self.fault().is_some() => None,
            _ if !outcome.is_right() => Some(Credit::Nothing),
            _ if scoring == Scoring::FullMarks || is_unaided() => Some(Credit::Full),
            _ => Some(Credit::Half),
        };
        let is_given_in = question.is_secret() && replies.last.is_some();
        let is_done = outcome.is_done() || outcome == Outcome::Unchecked || is_given_in;
        Assessment { outcome, is_done, credit, was_played_for: attempt.help >= Help::Played }
    }
}

impl FromIterator<Assessment> for Score {
    fn from_iter<I: IntoIterator<Item = Assessment>>(assessments: I) -> Self {
        let mut score = Self::default();
        let mut earned = 0;
        let mut marked = 0;
        for Assessment { outcome, is_done, credit, .. } in assessments {
            score.asked += usize::from(outcome != Outcome::NotGiven);
            score.done += usize::from(is_done);
            earned += credit.map_or(0, Credit::percent);
            marked += u32::from(credit.is_some());
        }
        Self { percent: (earned + marked / 2).checked_div(marked), ..score }
    }
}
