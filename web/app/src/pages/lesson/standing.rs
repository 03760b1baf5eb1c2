use permuzzle_engine::Progress;
use permuzzle_lessons::Outcome;

/// How a student stands on a challenge, as a badge shows it.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    ToDo,
    Done,
    Perfect,
}

impl Standing {
    pub fn of(outcome: Outcome, minimum: Option<Progress>) -> Self {
        match outcome.is_done() {
            true if outcome.is_perfect(minimum) => Self::Perfect,
            true => Self::Done,
            false => Self::ToDo,
        }
    }

    /// The value of `data-state`, which the style sheets go by.
    pub fn attribute(self) -> &'static str {
        match self {
            Self::ToDo => "to do",
            Self::Done => "done",
            Self::Perfect => "perfect",
        }
    }
}
