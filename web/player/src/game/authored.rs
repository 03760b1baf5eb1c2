//! The game that an author has set out, which a reader can follow, leave and come back to.

use permuzzle_engine::Solution;
use permuzzle_messages::Message;
use permuzzle_scene::{Notches, Walkthrough};

use crate::{GameRecord, SolverMoves};

#[derive(Clone, Debug, PartialEq)]
pub struct AuthoredGame {
    pub walkthrough: Walkthrough,
    /// How far the toy is slid or turned, as in a [`GameRecord`].
    pub turn: Option<Notches>,
    pub solver_moves: Option<SolverMoves>,
    /// The solution that those moves are, if it is at hand to narrate them.
    pub solution: Option<Solution>,
    /// Why the solution that the author asked for is not there.
    pub remark: Option<Message>,
}

impl AuthoredGame {
    /// The game, with this many of its moves played.
    pub fn record_at(&self, at: usize) -> GameRecord {
        let mut history = self.walkthrough.history.clone();
        let turn = self.turn.filter(|_| at == history.at());
        history.seek(at);
        GameRecord { turn, solver_moves: self.solver_moves, ..history.into() }
    }

    pub fn record(&self) -> GameRecord {
        self.record_at(self.walkthrough.history.at())
    }

    /// Whether the author wrote the steps, and so shows their captions in place of the game's own.
    pub fn has_own_steps(&self) -> bool {
        self.solution.is_none() && !self.walkthrough.steps.is_empty()
    }

    pub(super) fn has_steps_or_moves(&self) -> bool {
        !self.walkthrough.steps.is_empty() || !self.walkthrough.history.moves().is_empty()
    }
}
