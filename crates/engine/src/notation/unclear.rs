//! A text that is refused until its writer says what was meant.

use alloc::{boxed::Box, string::String, vec::Vec};

use crate::{Error, Message};

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unclear {
    /// The question or the advice, and how to act on it.
    pub(crate) message: Message,
    pub(crate) rewrites: Vec<Rewrite>,
}

/// One thing that an unclear position may mean.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewrite {
    /// For a button.
    pub label: Message,
    /// The position, written so that it can mean only that.
    pub text: String,
}

impl Unclear {
    pub(crate) fn error(message: Message, rewrites: impl Into<Vec<Rewrite>>) -> Error {
        Error::Unclear(Box::new(Self { message, rewrites: rewrites.into() }))
    }
}

impl Error {
    /// Texts to offer in place of the position that was refused.
    #[doc(hidden)]
    pub fn rewrites(&self) -> &[Rewrite] {
        if let Self::Unclear(unclear) = self { &unclear.rewrites } else { &[] }
    }
}
