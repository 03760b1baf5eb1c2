//! Something to do on a board.

use crate::Words;

#[derive(Debug, PartialEq)]
pub struct Task {
    pub say: Words,
    pub help: Help,
    /// The most moves allowed.
    pub within: Option<usize>,
    /// Whether the learner may answer that it cannot be done.
    pub may_claim: bool,
    /// Why it cannot be done, if it cannot.
    pub impossible: Option<Words>,
    pub(crate) start: Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// Teach me is on from the start.
    Guided,
    OnRequest,
    Alone,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Start {
    Given(&'static str),
    /// A generated position that is the same for everyone.
    Example,
    Fresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Going,
    /// The moves that are allowed have been used up.
    OutOfMoves,
    Done,
}

impl Task {
    pub(crate) const fn practice(say: Words, help: Help) -> Self {
        Self { say, help, within: None, may_claim: false, impossible: None, start: Start::Fresh }
    }

    /// Whether each seed gives another position.
    pub fn is_fresh(&self) -> bool {
        self.start == Start::Fresh
    }
}
