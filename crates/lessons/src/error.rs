use std::fmt;

use permuzzle_engine::Error;
use permuzzle_messages::{Message, comma_list, message};

use crate::limits;

/// Why a lesson, some saved work or a paste was refused. Challenges are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonError {
    TooLong,
    /// The lesson is in this later version of its format.
    Newer(u32),
    NoVersion,
    CutShort {
        found: usize,
        stated: usize,
    },
    /// A packed link lacks its `&end`.
    NoEnd,
    TooLargeUnpacked,
    TooManyChallenges,
    LongTitle,
    LongPrompt {
        number: usize,
        limit: usize,
    },
    LargeChallenge(usize),
    /// One of a challenge's other positions is not of its pieces.
    OtherPieces(usize),
    /// A field is wrong, in the JSON reader's own words.
    BadField {
        field: &'static str,
        number: usize,
        why: String,
    },
    /// A field of a file, or of one of its challenges, is not one of those that are `known`.
    UnknownField {
        field: String,
        challenge: Option<usize>,
        known: &'static [&'static str],
    },
    IsBackup,
    NotABackup,
    LargeBackup,
    BadChallenge(usize, Error),
    /// The file is not JSON, in the JSON reader's own words.
    NotJson(String),
    NotAFlag {
        field: &'static str,
    },
    NotAList {
        field: &'static str,
    },
    NotText {
        field: &'static str,
        challenge: Option<usize>,
    },
    Damaged,
    LongName,
    TooManyCodes,
}

impl LessonError {
    /// A clause, in which "it" is whatever was refused.
    pub fn message(&self) -> Message {
        match *self {
            Self::TooLong => Error::TextTooLong.message(),
            Self::Newer(version) => message!(lesson_error_newer, version),
            Self::NoVersion => message!(lesson_error_no_version),
            Self::CutShort { found, stated } => message!(lesson_error_cut_short, found, stated),
            Self::TooManyChallenges => {
                message!(lesson_error_challenges, limit = limits::CHALLENGES)
            }
            Self::LongTitle => message!(lesson_error_title, limit = limits::TITLE),
            Self::NoEnd => message!(lesson_error_no_end),
            Self::TooLargeUnpacked => {
                message!(lesson_error_unpacked, megabytes = limits::UNPACKED_BYTES >> 20)
            }
            Self::LongPrompt { number, limit } => message!(lesson_error_prompt, number, limit),
            Self::LargeChallenge(number) => message!(
                lesson_error_large_challenge,
                number,
                characters = limits::DETAIL,
                choices = limits::CHOICES,
                others = limits::OTHER_POSITIONS
            ),
            Self::OtherPieces(number) => message!(lesson_error_other_pieces, number),
            Self::BadField { field, number, ref why } => {
                message!(lesson_error_bad_field, field, number, why)
            }
            Self::UnknownField { ref field, challenge, known } => {
                let known = comma_list(known.iter().copied());
                let why = message!(lesson_error_unknown_field, field, known);
                match challenge {
                    Some(number) => message!(lesson_error_in_challenge, number, why),
                    None => why,
                }
            }
            Self::IsBackup => message!(lesson_error_is_backup),
            Self::NotABackup => message!(lesson_error_not_a_backup),
            Self::LargeBackup => message!(file_too_large, megabytes = limits::BACKUP_BYTES >> 20),
            Self::BadChallenge(number, ref error) => {
                message!(lesson_error_in_challenge, number, why = error.message())
            }
            Self::NotJson(ref why) => message!(lesson_error_not_json, why),
            Self::NotAFlag { field } => message!(lesson_error_not_a_flag, field),
            Self::NotAList { field } => message!(lesson_error_not_a_list, field),
            Self::NotText { field, challenge: None } => message!(lesson_error_not_text, field),
            Self::NotText { field, challenge: Some(number) } => {
                message!(lesson_error_not_text_in_challenge, field, number)
            }
            Self::Damaged => message!(lesson_error_damaged),
            Self::LongName => message!(lesson_error_name, limit = limits::NAME),
            Self::TooManyCodes => message!(lesson_error_codes, limit = limits::CODES),
        }
    }
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for LessonError {}

/// The latest version of every format.
pub(crate) const VERSION: u32 = 3;

pub(crate) fn read_version(text: &str) -> Result<u32, LessonError> {
    match text.trim().parse() {
        Ok(known @ 1..=VERSION) => Ok(known),
        Ok(later @ 1..) => Err(LessonError::Newer(later)),
        _ => Err(LessonError::NoVersion),
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), LessonError> {
    if text.len() > permuzzle_engine::limits::TEXT_BYTES {
        Err(LessonError::TooLong)
    } else {
        Ok(())
    }
}
