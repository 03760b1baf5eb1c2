use permuzzle_engine::Progress;
use permuzzle_lessons::Assessment;

/// How a student stands on a challenge, as a badge shows it.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    ToDo,
    Done,
    Perfect,
}

impl Standing {
    pub fn of(assessment: Assessment, minimum: Option<Progress>) -> Self {
        match assessment.is_done {
            true if assessment.is_perfect(minimum) => Self::Perfect,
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
