//! What the board is being used for. Each mode holds the data that only it needs.

use permuzzle_scene::Turn;

use super::{arranging::Cursor, state::Game, teaching::Teaching};
use crate::GameRecord;

pub(super) enum Mode {
    /// The player makes the moves, and any that lie ahead are for Redo.
    Playing,
    /// The moves ahead are somebody else's, or a replay, and so are narrated.
    Watching(Replay),
    Taught(Teaching),
    /// The next move is the first of a win that lost ground. The goal is this many moves away.
    Reviewing {
        to_go: usize,
    },
    Arranging {
        cursor: Cursor,
        /// Whether the moves ahead were being watched, and will be again.
        was_watching: bool,
    },
}

#[derive(Default)]
pub(super) struct Replay {
    /// Whether it goes on by itself, and not a step at a time.
    pub is_running: bool,
    /// How the beads stood before they were lined up for the latest step forward.
    pub turn_before_step: Turn,
}

impl Mode {
    /// The mode that a game was left in.
    pub fn of(record: &GameRecord) -> Self {
        let history = &record.history;
        match record.teaching_from.and_then(|from| Teaching::new(history, from)) {
            Some(teaching) => Self::Taught(teaching),
            None if history.ahead().is_empty() || record.has_undone_moves => Self::Playing,
            None => Self::Watching(Replay::default()),
        }
    }

    /// Arranging, as an interruption of this mode.
    pub fn for_arranging(&self) -> Self {
        Self::Arranging { cursor: Cursor::default(), was_watching: self.watches_moves_ahead() }
    }

    pub fn watches_moves_ahead(&self) -> bool {
        matches!(self, Self::Watching(_) | Self::Arranging { was_watching: true, .. })
    }

    pub fn teaching(&self) -> Option<&Teaching> {
        if let Self::Taught(teaching) = self { Some(teaching) } else { None }
    }
}

impl Game {
    pub fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watching(_))
    }

    /// Whether moves are being played by themselves.
    pub fn is_replaying(&self) -> bool {
        matches!(self.mode, Mode::Watching(Replay { is_running: true, .. }))
    }

    pub fn is_teaching(&self) -> bool {
        matches!(self.mode, Mode::Taught(_))
    }

    pub fn is_arranging(&self) -> bool {
        matches!(self.mode, Mode::Arranging { .. })
    }

    pub(super) fn enter(&mut self, mode: Mode) {
        // A record says whether Teach me is on, and whether the moves ahead are watched.
        self.revision += 1;
        self.mode = mode;
    }

    /// Has the moves ahead narrated from now on, unless Teach me has the floor.
    pub(super) fn watch(&mut self) {
        if !self.is_watching() && !self.is_teaching() {
            self.enter(Mode::Watching(Replay::default()));
        }
    }

    /// Goes back to plain play, if the game is in the mode that `is_in` asks about.
    pub(super) fn leave(&mut self, is_in: fn(&Self) -> bool) {
        if is_in(self) {
            self.enter(Mode::Playing);
        }
    }

    pub(super) fn stop_arranging(&mut self) {
        if self.mode.watches_moves_ahead() {
            self.watch();
        }
        self.leave(Self::is_arranging);
    }

    pub(super) fn set_running(&mut self, is_running: bool) {
        if let Mode::Watching(replay) = &mut self.mode {
            replay.is_running = is_running;
        }
    }
}
