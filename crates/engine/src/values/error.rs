//! Why input is refused.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use permuzzle_messages::{Message, message};

use super::{limits, moves::IllegalMove};

/// Why a piece of input was refused. Items, rows and moves are counted from 1.
///
/// ```
/// let error = permuzzle_engine::Board::read("tiles-2x2".parse()?, "1,2,0,3,3", "").unwrap_err();
/// assert_eq!(error.to_string(), "found 5 numbers, but tiles-2x2 needs 4");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// Any fault that a program has only to pass on. The message says what to change.
    Invalid(Message),
    /// A position could mean several things, or is nearly something else. See
    /// [`rewrites`](Self::rewrites).
    Unclear(Box<Unclear>),
    /// A move cannot be played where it comes.
    IllegalMove { number: usize, text: String, why: IllegalMove },
    /// An error in the goal, and not in the position.
    InGoal(Box<Error>),
    /// An error on this line of a text that has several.
    OnLine(usize, Box<Error>),
}

/// A question about a position, with the answers that can be offered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unclear {
    /// The question or the advice, and how to act on it.
    pub(crate) message: Message,
    pub(crate) rewrites: Vec<Rewrite>,
}

/// One thing that an unclear position may mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    /// The words on its button.
    pub label: Message,
    /// The position, written so that it can mean only that.
    pub text: String,
}

impl Rewrite {
    /// One whose button shows the text itself.
    pub(crate) fn showing(text: String) -> Self {
        Self { label: message!(rewrite_as, text = excerpt(&text)), text }
    }
}

impl Unclear {
    pub(crate) fn error(message: Message, rewrites: impl Into<Vec<Rewrite>>) -> Error {
        Error::Unclear(Box::new(Self { message, rewrites: rewrites.into() }))
    }
}

/// An [`Error::Invalid`] with the message that `message!` makes of the same arguments.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::values::Error::Invalid(permuzzle_messages::message!($($message)*)) };
}
pub(crate) use invalid;

impl Error {
    /// What is wrong, as a clause with no capital letter or full stop. The error displays as this.
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid(message) => message.clone(),
            Self::Unclear(unclear) => unclear.message.clone(),
            Self::IllegalMove { number, text, why } => {
                message!(error_illegal_move, number = *number, text, why = why.message())
            }
            Self::InGoal(error) => message!(error_in_goal, error = error.message()),
            Self::OnLine(line, error) => {
                message!(error_on_line, line = *line, error = error.message())
            }
        }
    }

    /// Texts to offer in place of the position that was refused.
    pub fn rewrites(&self) -> &[Rewrite] {
        if let Self::Unclear(unclear) = self { &unclear.rewrites } else { &[] }
    }

    pub(crate) fn in_goal(self) -> Self {
        Self::InGoal(Box::new(self))
    }
}

impl IllegalMove {
    /// Why the move cannot be played, as a clause.
    pub fn message(&self) -> Message {
        match *self {
            Self::OtherPuzzle => message!(error_other_puzzle),
            Self::PastTrack(last) => message!(error_past_track, last),
            Self::PastStack(most) => message!(error_past_stack, most),
            Self::NoSuchTile => message!(error_no_such_tile),
            Self::NotBesideBlank => message!(error_not_beside_blank),
            Self::IsHole => message!(error_is_hole),
            Self::NotBesideHole => message!(error_not_beside_hole),
            Self::NotAllowed => message!(error_not_allowed),
            Self::EqualTiles => message!(error_equal_tiles),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl core::error::Error for Error {}

impl core::error::Error for IllegalMove {}

/// As much of a user's text as a message should repeat, without control characters.
///
/// ```
/// assert_eq!(permuzzle_engine::excerpt(&"ab".repeat(50)), "abababababababababababab…");
/// ```
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 24;
    let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut short: String = text.chars().take(LONGEST).map(printable).collect();
    if text.chars().nth(LONGEST).is_some() {
        short.push('…');
    }
    short
}

/// Refuses a text that is too long to read.
pub(crate) fn check_text(text: &str) -> Result<(), Error> {
    if text.len() > limits::TEXT_BYTES {
        return Err(invalid!(error_text_too_long));
    }
    Ok(())
}
