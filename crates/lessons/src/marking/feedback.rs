//! What a reply comes to, and the words that go with that.

use permuzzle_messages::{Message, message, sentences};

use crate::Outcome;

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub outcome: Outcome,
    /// Words that help with the next try, and do not give the answer away.
    pub feedback: Message,
}

impl Mark {
    pub(super) fn right(feedback: Message) -> Self {
        Self { outcome: Outcome::Right, feedback }
    }

    pub(super) fn plainly_right() -> Self {
        Self::right(sentences([]))
    }

    pub(super) fn wrong(feedback: Message) -> Self {
        Self { outcome: Outcome::Wrong, feedback }
    }

    pub(super) fn checking() -> Self {
        Self { outcome: Outcome::Checking, feedback: message!(feedback_checking) }
    }

    pub(super) fn unchecked() -> Self {
        Self { outcome: Outcome::Unchecked, feedback: message!(feedback_unchecked) }
    }
}
