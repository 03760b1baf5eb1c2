use std::fmt;

use permuzzle_messages::{Message, message};

/// Why a lesson, some saved work or a paste was refused. Challenges are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonError {
    /// Any fault that a program has only to pass on.
    Invalid(Message),
    NoVersion,
    IsBackup,
    NotABackup,
    Damaged,
}

/// A [`LessonError::Invalid`] with the message that `message!` makes of the same arguments.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::LessonError::Invalid(permuzzle_messages::message!($($message)*)) };
}
pub(crate) use invalid;

impl LessonError {
    /// A clause, in which "it" is whatever was refused.
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid(message) => message.clone(),
            Self::NoVersion => message!(lesson_error_no_version),
            Self::IsBackup => message!(lesson_error_is_backup),
            Self::NotABackup => message!(lesson_error_not_a_backup),
            Self::Damaged => message!(lesson_error_damaged),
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
        Ok(later @ 1..) => Err(invalid!(lesson_error_newer, version = later)),
        _ => Err(LessonError::NoVersion),
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), LessonError> {
    if text.len() > permuzzle_engine::limits::TEXT_BYTES {
        Err(invalid!(error_text_too_long))
    } else {
        Ok(())
    }
}
