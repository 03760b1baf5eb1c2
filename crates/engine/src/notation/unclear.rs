//! A text that is refused until its writer says what was meant.

use alloc::{boxed::Box, string::String, vec::Vec};

use permuzzle_messages::message;

use crate::{Error, Message, excerpt};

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

impl Error {
    /// Texts to offer in place of the position that was refused.
    pub fn rewrites(&self) -> &[Rewrite] {
        if let Self::Unclear(unclear) = self { &unclear.rewrites } else { &[] }
    }
}
