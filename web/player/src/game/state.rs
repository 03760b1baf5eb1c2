//! The state of a game, and what can be read from it.

use std::rc::Rc;

use permuzzle_engine::{Board, History, Move, Solver, text};
use permuzzle_messages::Message;
use permuzzle_scene::{Marks, Point, Pose, Stage, Turn};
use permuzzle_solver::Request;

use super::{
    animator::Animator,
    authored::AuthoredGame,
    narration::Narration,
    other_games::OtherGames,
    pointer_state::PointerState,
    solver_requests::{Search, SolverRequests},
    teaching::Teaching,
};
use crate::{GameRecord, Hints, SolverMoves};

pub struct Game {
    pub history: History,
    pub solver: Solver,
    pub speed: f32,
    pub is_playing: bool,
    pub is_arranging: bool,
    /// Something that went wrong, shown until the next move.
    pub error: Option<Message>,
    pub hints: Hints,
    pub had_solver: bool,
    /// Why the goal cannot be reached, if it cannot.
    pub impossibility: Option<Message>,
    /// What the author of the page set out, whether or not it is on the board now.
    pub authored: Option<Rc<AuthoredGame>>,
    /// How many of its moves had been played when it was last on the board.
    pub(super) last_followed_at: usize,
    /// The author's step that has been reached, if that has no moves to tell it by.
    pub(super) still_step: Option<usize>,
    pub(super) requests: SolverRequests,
    /// The latest move in words, unless the history has jumped since.
    pub(super) last_move: Option<Message>,
    pub(super) stage: Stage,
    pub(super) animator: Animator,
    pub(super) pointer: PointerState,
    pub(super) narration: Option<Narration>,
    /// Where each solution in the history begins, in order. A record holds only the last.
    pub(super) solutions: Vec<SolverMoves>,
    pub(super) others: OtherGames,
    /// Whether the moves ahead are being watched, and so are narrated.
    pub(super) is_watching: bool,
    /// How the beads stood before they were lined up for the latest step forward.
    pub(super) turn_before_step: Turn,
    pub(super) teaching: Option<Teaching>,
    /// Whether a close-up should turn to the next move, once the picture is still.
    pub(super) wants_next_move_in_view: bool,
    pub(super) wants_cue: bool,
    /// Whether the player has shown that they know how to move.
    pub(super) has_been_touched: bool,
    /// The board's space, in pixels.
    pub(super) space: Point,
    pub(super) is_playable: bool,
    pub(super) marks: Marks,
    /// The only moves that the player may make, or none if they may make any.
    pub(super) allowed_moves: Vec<Move>,
    /// Counts changes to the history.
    pub(super) revision: u32,
    /// Counts the games that have taken another's place.
    pub(super) games_opened: u32,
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
    is_playing: bool,
    hints: Hints,
}

impl Game {
    /// Opens a game. With `reduces_motion`, moves are shown as cuts.
    pub fn new(record: GameRecord, reduces_motion: bool) -> Self {
        const USUAL_SPACE: Point = Point { x: 1000.0, y: 500.0 };
        let pose = record.pose();
        let GameRecord { history, solver_moves, teaching_from, has_undone_moves, hints, .. } =
            record;
        let board = history.current();
        let Preferences { solver, speed, .. } = Preferences::default();
        let mut game = Self {
            solver,
            speed,
            is_playing: false,
            is_arranging: false,
            error: None,
            hints,
            had_solver: false,
            impossibility: impossibility(board),
            authored: None,
            last_followed_at: 0,
            still_step: None,
            requests: SolverRequests::new(board),
            last_move: None,
            stage: Stage::for_screen(board, USUAL_SPACE),
            animator: Animator::new(pose, reduces_motion),
            pointer: PointerState::default(),
            narration: None,
            solutions: Vec::from_iter(solver_moves),
            others: OtherGames::default(),
            is_watching: !history.ahead().is_empty() && !has_undone_moves,
            turn_before_step: Turn::default(),
            teaching: None,
            wants_next_move_in_view: true,
            wants_cue: false,
            has_been_touched: false,
            space: USUAL_SPACE,
            is_playable: true,
            marks: Marks::None,
            allowed_moves: Vec::new(),
            revision: 0,
            games_opened: 0,
            played: Vec::new(),
            history,
        };
        game.resume_teaching(teaching_from);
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
            teaching_from: self.teaching.as_ref().map(|teaching| teaching.from),
            has_undone_moves: !self.history.ahead().is_empty() && !self.is_watching,
            hints: self.hints,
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
            is_playing: self.is_playing,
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
        self.is_playing || self.animator.is_busy()
    }

    /// Whether the board is solved, and seen to be: the last piece has landed.
    pub fn is_solved(&self) -> bool {
        self.history.current().is_solved() && !self.animator.has_moves_to_show()
    }

    /// Whether the moves being played are a solver's, and not the player's own.
    pub fn is_showing_a_solution(&self) -> bool {
        self.narration.is_some() && self.is_watching
    }

    pub(super) fn note_hints(&mut self, hints: Hints) {
        self.hints = self.hints.max(hints);
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The index of the move being watched: the one under way, or else the next.
    pub(super) fn narrated_move(&self) -> Option<usize> {
        let index = self
            .history
            .at()
            .saturating_sub(usize::from(self.animator.is_showing_a_step_forward()));
        (self.is_watching && !self.is_arranging && index < self.history.moves().len())
            .then_some(index)
    }
}

pub(super) fn impossibility(board: &Board) -> Option<Message> {
    board.is_impossible().then(|| text::verdict(board))
}
