//! The state of a game, and what can be read from it.

use permuzzle_engine::{Board, History, Move, Solver, text};
use permuzzle_messages::Message;
use permuzzle_scene::{Pose, Stage, Turn};
use permuzzle_solver::Request;

use super::{
    animator::Animator,
    following::Following,
    mode::Mode,
    narration::Narration,
    other_games::OtherGames,
    pointer_state::PointerState,
    solver_requests::{Search, SolverRequests},
    view::View,
};
use crate::{GameRecord, Hints, SolverMoves};

pub struct Game {
    pub history: History,
    pub solver: Solver,
    pub speed: f32,
    /// Something that went wrong, shown until the next move.
    pub error: Option<Message>,
    pub hints: Hints,
    pub had_solver: bool,
    /// See [`GameRecord::is_scramble`].
    pub is_scramble: bool,
    /// Why the goal cannot be reached, if it cannot.
    pub impossibility: Option<Message>,
    pub(super) mode: Mode,
    pub(super) view: View,
    pub(super) animator: Animator,
    pub(super) pointer: PointerState,
    pub(super) following: Following,
    pub(super) requests: SolverRequests,
    /// The latest move in words, unless the history has jumped since.
    pub(super) last_move: Option<Message>,
    pub(super) narration: Option<Narration>,
    /// Where each solution in the history begins, in order. A record holds only the last.
    pub(super) solutions: Vec<SolverMoves>,
    pub(super) others: OtherGames,
    /// The only moves that the player may make, or none if they may make any.
    pub(super) allowed_moves: Vec<Move>,
    /// Counts changes to the history.
    pub(super) revision: u32,
    /// The moves that the session has yet to tell its listeners of.
    pub(super) played: Vec<PlayedMoves>,
}

/// The player's choices that may be carried from one game to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub solver: Solver,
    pub speed: f32,
    pub is_coaching: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { solver: Solver::default(), speed: 1.0, is_coaching: false }
    }
}

/// Moves that were made one after another.
pub struct PlayedMoves {
    pub before: Board,
    pub moves: Vec<Move>,
}

/// See [`Game::version`].
#[derive(Clone, Copy, PartialEq)]
pub struct Version {
    revision: u32,
    resting_turn: Turn,
    is_replaying: bool,
    hints: Hints,
}

impl Game {
    /// Opens a game. With `reduces_motion`, moves are shown as cuts.
    pub fn new(record: GameRecord, reduces_motion: bool) -> Self {
        let board = record.history.current();
        let Preferences { solver, speed, .. } = Preferences::default();
        let mut game = Self {
            solver,
            speed,
            error: None,
            hints: record.hints_so_far(),
            had_solver: false,
            is_scramble: record.is_scramble,
            impossibility: impossibility(board),
            mode: Mode::of(&record),
            view: View::new(board),
            animator: Animator::new(record.pose(), reduces_motion),
            pointer: PointerState::default(),
            following: Following::default(),
            requests: SolverRequests::new(board),
            last_move: None,
            narration: None,
            solutions: Vec::from_iter(record.solver_moves),
            others: OtherGames::default(),
            allowed_moves: Vec::new(),
            revision: 0,
            played: Vec::new(),
            history: record.history,
        };
        game.refresh_marks();
        game.ask_for_narration();
        game
    }

    /// The game as it will be once the picture is still.
    pub fn record(&self) -> GameRecord {
        let record = GameRecord {
            history: self.history.clone(),
            turn: None,
            solver_moves: self.solutions.last().copied(),
            teaching_from: self.mode.teaching().map(|teaching| teaching.from),
            has_undone_moves: !self.history.ahead().is_empty() && !self.mode.watches_moves_ahead(),
            hints: self.hints,
            is_scramble: self.is_scramble,
        };
        record.turned_as(&self.resting_pose())
    }

    /// The requests that are waiting to go to the solver.
    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.requests.take_unsent()
    }

    /// Changes when the [record](Self::record) may have, and on Play and Pause.
    pub fn version(&self) -> Version {
        let resting_turn = self.animator.resting_turn();
        Version {
            revision: self.revision,
            resting_turn,
            is_replaying: self.is_replaying(),
            hints: self.hints,
        }
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            solver: self.solver,
            speed: self.speed,
            is_coaching: self.requests.is_coaching,
        }
    }

    pub(crate) fn awaited_search(&self) -> Option<Search> {
        self.requests.awaited_search()
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.impossibility.is_none()
    }

    /// The present position, slid or turned as it will be once the picture is still.
    pub fn resting_pose(&self) -> Pose {
        let mut pose = Pose::new(self.history.current());
        pose.turn = self.animator.resting_turn();
        pose
    }

    /// Whether it wants [`Input::Tick`].
    pub fn is_moving(&self) -> bool {
        self.is_replaying() || self.animator.is_busy()
    }

    /// Whether the board is solved, and seen to be: the last piece has landed.
    pub fn is_solved(&self) -> bool {
        self.history.current().is_solved() && !self.animator.has_moves_to_show()
    }

    /// Whether the moves being played are a solver's, and not the player's own.
    pub fn is_showing_a_solution(&self) -> bool {
        self.narration.is_some() && self.is_watching()
    }

    pub(super) fn note_hints(&mut self, hints: Hints) {
        self.hints = self.hints.max(hints);
    }

    pub fn stage(&self) -> &Stage {
        &self.view.stage
    }

    /// The index of the move being watched: the one under way, or else the next.
    pub(super) fn narrated_move(&self) -> Option<usize> {
        let index = self
            .history
            .at()
            .saturating_sub(usize::from(self.animator.is_showing_a_step_forward()));
        (self.is_watching() && index < self.history.moves().len()).then_some(index)
    }
}

pub(super) fn impossibility(board: &Board) -> Option<Message> {
    board.is_impossible().then(|| text::verdict(board))
}
