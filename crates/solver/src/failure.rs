use permuzzle_engine::maths::CensusRefusal;
use permuzzle_messages::{Message, message};
use serde::{Deserialize, Serialize};

/// Why a task has no result: the solver refused it, or the page could not run the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    InvalidBoard,
    CensusTooLarge,
    NoMemoryForCensus,
    NoMemoryForSearch,
    /// The moves that are allowed reach more positions than a search may keep.
    TooManyPositions,
    /// The board could not be decided, or its solution is too long.
    NoSolution,
    SlowToLoad,
    NotDownloaded,
    NotAllowedToStart,
    OtherRelease,
    /// The solver crashed, with the browser's own words for what went wrong.
    Crashed(String),
    WentSilent,
}

impl Failure {
    /// What went wrong, as a clause in which "it" is the solver.
    pub fn message(&self) -> Message {
        match self {
            Self::InvalidBoard => message!(solver_invalid_board),
            Self::CensusTooLarge => CensusRefusal::TooLarge.message(),
            Self::NoMemoryForCensus => CensusRefusal::NoMemory.message(),
            Self::NoMemoryForSearch => message!(solver_no_memory),
            Self::TooManyPositions => message!(solver_too_many_positions),
            Self::NoSolution => message!(solver_no_solution),
            Self::SlowToLoad => message!(solver_slow_to_load),
            Self::NotDownloaded => message!(solver_not_downloaded),
            Self::NotAllowedToStart => message!(solver_not_allowed),
            Self::OtherRelease => message!(solver_other_release),
            Self::WentSilent => message!(solver_went_silent),
            Self::Crashed(why) => message!(verbatim, text = why.trim_end_matches('.')),
        }
    }
}

impl From<CensusRefusal> for Failure {
    fn from(refusal: CensusRefusal) -> Self {
        match refusal {
            CensusRefusal::TooLarge => Self::CensusTooLarge,
            CensusRefusal::NoMemory => Self::NoMemoryForCensus,
        }
    }
}
