//! Following an author's game, leaving it and coming back.

use std::rc::Rc;

use permuzzle_scene::Pose;

use super::{authored::AuthoredGame, narration::Narration, other_games::Origin, state::Game};
use crate::SolverMoves;

#[derive(Default)]
pub(super) struct Following {
    pub authored: Option<Rc<AuthoredGame>>,
    /// How many of its moves had been played when it was last on the board.
    pub last_at: usize,
    /// The author's step that has been reached, if that has no moves to tell it by.
    pub still_step: Option<usize>,
}

impl Game {
    /// What the author of the page set out, whether or not it is on the board now.
    pub fn authored(&self) -> Option<Rc<AuthoredGame>> {
        self.following.authored.clone()
    }

    /// The author's game, if that is the one on the board.
    pub(super) fn followed(&self) -> Option<&AuthoredGame> {
        self.following.authored.as_deref().filter(|authored| {
            let theirs = &authored.walkthrough.history;
            theirs.start() == self.history.start() && theirs.moves() == self.history.moves()
        })
    }

    /// Whether there are moves, or soon will be, that are not the reader's own.
    pub fn has_moves_to_watch(&self) -> bool {
        let is_for_watching =
            |game: &AuthoredGame| game.has_steps_or_moves() || game.remark.is_some();
        self.is_watching() || self.following.authored.as_deref().is_some_and(is_for_watching)
    }

    /// Whether the reader has left moves that they may want to go back to.
    pub fn can_rejoin(&self) -> bool {
        let has_moves =
            self.following.authored.as_deref().is_some_and(AuthoredGame::has_steps_or_moves);
        has_moves && self.followed().is_none()
    }

    pub(super) fn set_authored(&mut self, authored: AuthoredGame) {
        let is_untouched = self.following.authored.is_none() || self.followed().is_some();
        let record = authored.record();
        self.following.last_at = record.history.at();
        self.following.authored = Some(authored.into());
        if is_untouched {
            self.open(record);
        }
    }

    pub(super) fn rejoin(&mut self) {
        if let Some(authored) =
            self.following.authored.as_ref().filter(|_| self.followed().is_none())
        {
            self.replace(authored.record_at(self.following.last_at), Origin::Loaded);
        }
    }

    pub(super) fn authored_narration(&self) -> Option<Narration> {
        let authored = self.followed()?;
        let SolverMoves { solver, from, .. } = authored.solver_moves?;
        let pose = Pose::after(self.history.start(), &self.history.moves()[..from]);
        Some(Narration::new(&pose, from, solver, authored.solution.clone()?))
    }
}
