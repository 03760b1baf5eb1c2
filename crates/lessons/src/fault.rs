use permuzzle_engine::Error;

/// Why a lesson, some saved work or a paste was refused. Challenges are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the text is longer than the limit of 1 MB")]
    TooLong,
    #[error("it is in format {0}, from a later release; reload the page to get that")]
    Newer(u32),
    #[error("it has no format version, so it is not a Permuzzle lesson, or is damaged")]
    NoVersion,
    #[error("it has {found} of its {stated} challenges, so it was cut short; copy all of it")]
    CutShort { found: usize, stated: usize },
    #[error("a lesson is limited to 40 challenges")]
    TooManyChallenges,
    #[error("the title is past the limit of 100 characters")]
    LongTitle,
    #[error("the prompt of challenge {0} is past the limit of 500 characters")]
    LongPrompt(usize),
    #[error("in challenge {0}, {1}")]
    BadChallenge(usize, Error),
    #[error("it is not valid JSON ({0})")]
    NotJson(String),
    #[error("{field} must be {form}")]
    BadField { field: String, form: &'static str },
    #[error("it is damaged")]
    Damaged,
    #[error("a name is limited to 40 characters")]
    LongName,
    #[error("there are more codes than the limit of 500")]
    TooManyCodes,
}

/// Every format is at this version.
pub(crate) const VERSION: u32 = 1;

pub(crate) fn check_version(text: &str) -> Result<(), Fault> {
    match text.trim().parse() {
        Ok(VERSION) => Ok(()),
        Ok(later @ 2..) => Err(Fault::Newer(later)),
        _ => Err(Fault::NoVersion),
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), Fault> {
    if text.len() > permuzzle_engine::limits::TEXT_BYTES { Err(Fault::TooLong) } else { Ok(()) }
}
