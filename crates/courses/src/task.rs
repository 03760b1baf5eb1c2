//! Something to do on a board.

use permuzzle_engine::{Board, History};

use crate::{Level, Words};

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

    pub fn board(&self, level: &Level, seed: u64) -> Board {
        match self.start {
            Start::Given(position) => level.positions.read(position),
            Start::Example => level.positions.generate(0),
            Start::Fresh => level.positions.generate(seed),
        }
    }

    pub fn standing(&self, level: &Level, game: &History) -> Standing {
        let most = self.within.unwrap_or(usize::MAX);
        if game.at() <= most && level.positions.is_end(game.current()) {
            Standing::Done
        } else if game.at() >= most {
            Standing::OutOfMoves
        } else {
            Standing::Going
        }
    }
}
