//! The game that an author has set out, which a reader can follow, leave and come back to.

use permuzzle_engine::Solution;
use permuzzle_messages::Message;
use permuzzle_scene::{Notches, Pose, Walkthrough};

use super::{narration::Narration, replacing::Origin, state::Game};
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

    fn has_steps_or_moves(&self) -> bool {
        !self.walkthrough.steps.is_empty() || !self.walkthrough.history.moves().is_empty()
    }
}

impl Game {
    /// The author's game, if that is the one on the board.
    pub(super) fn followed(&self) -> Option<&AuthoredGame> {
        self.authored.as_deref().filter(|authored| {
            let theirs = &authored.walkthrough.history;
            theirs.start() == self.history.start() && theirs.moves() == self.history.moves()
        })
    }

    /// Whether there are moves, or soon will be, that are not the reader's own.
    pub fn has_moves_to_watch(&self) -> bool {
        let is_for_watching =
            |game: &AuthoredGame| game.has_steps_or_moves() || game.remark.is_some();
        self.is_watching || self.authored.as_deref().is_some_and(is_for_watching)
    }

    /// Whether the reader has left moves that they may want to go back to.
    pub fn can_rejoin(&self) -> bool {
        let has_moves = self.authored.as_deref().is_some_and(AuthoredGame::has_steps_or_moves);
        has_moves && self.followed().is_none()
    }

    pub(super) fn set_authored(&mut self, authored: AuthoredGame) {
        let is_untouched = self.authored.is_none() || self.followed().is_some();
        let record = authored.record();
        self.last_followed_at = record.history.at();
        self.authored = Some(authored.into());
        if is_untouched {
            self.open(record);
        }
    }

    pub(super) fn rejoin(&mut self) {
        if let Some(authored) = self.authored.as_ref().filter(|_| self.followed().is_none()) {
            self.replace(authored.record_at(self.last_followed_at), Origin::Loaded);
        }
    }

    pub(super) fn authored_narration(&self) -> Option<Narration> {
        let authored = self.followed()?;
        let SolverMoves { solver, from, .. } = authored.solver_moves?;
        let pose = Pose::after(self.history.start(), &self.history.moves()[..from]);
        Some(Narration::new(&pose, from, solver, authored.solution.clone()?))
    }
}
