//! Making moves, and going back and forth through those that have been made.

use permuzzle_engine::{Move, text};
use permuzzle_messages::{comma_list, message, sentence};
use permuzzle_scene::{Motion, Pose};

use super::{
    input::Changed,
    mode::Mode,
    pointer_state::PointerState,
    state::{Game, PlayedMoves, impossibility},
    view::Cue,
};
use crate::{SolverMoves, record::pose_after_moves};

/// Seconds of stillness before each move of a replay, and before a step that has to be read.
const PAUSE: f32 = 0.12;
pub(super) const READING_PAUSE: f32 = 0.8;
/// The pause after each of an author's steps, whose captions tend to be longer.
const CAPTION_PAUSE: f32 = 2.0;

impl Game {
    /// Stops a replay, and lets the picture catch up at once.
    pub(super) fn interrupt(&mut self) {
        self.set_running(false);
        self.animator.settle();
        if let Mode::Taught(teaching) = &mut self.mode {
            teaching.mark(self.animator.pose());
        }
    }

    /// Puts the user's own moves next in the history, or says why not.
    fn plan(&mut self, moves: &[Move]) -> bool {
        if self.history.ahead().starts_with(moves) {
            if !self.is_watching() {
                self.take_over_from_solver(moves.len());
            }
            return true;
        }
        let only = self.history.start().only();
        let allowed = if only.is_empty() { &self.allowed_moves } else { only };
        if let Some(mv) = moves.iter().find(|mv| !allowed.is_empty() && !mv.is_among(allowed)) {
            let allowed = comma_list(allowed.iter().map(Move::to_string));
            self.error = Some(message!(player_move_not_allowed, mv = mv.to_string(), allowed));
            return false;
        }
        self.error = self.history.plan(moves).err().map(|error| sentence(error.message()));
        if self.error.is_none() {
            self.narration = None;
            self.leave(Self::is_watching);
            self.solutions.retain(|moves| moves.from < self.history.at());
            self.others.forget_later();
        }
        self.error.is_none()
    }

    /// Credits the next moves to the player, who made them unprompted, though a solver found them
    /// too.
    fn take_over_from_solver(&mut self, count: usize) {
        let taken = self.history.at()..self.history.at() + count;
        for moves in self.solutions.iter_mut().filter(|moves| taken.contains(&moves.from)) {
            *moves = SolverMoves::new(moves.solver, taken.end);
        }
        self.solutions.retain(|moves| moves.from < self.history.moves().len());
    }

    /// Makes moves that go together, and have already been dragged `t` of the way.
    pub(super) fn make_moves(&mut self, moves: Vec<Move>, t: f32) {
        self.interrupt();
        self.view.cue = Cue::Understood;
        if self.leaves_goal_alone(&moves) || !self.plan(&moves) {
            self.animator.spring_back(moves, t);
        } else {
            self.record_moves(self.history.at() + moves.len(), &moves);
            self.animator.show_moves(moves, t, false);
        }
    }

    /// Whether moves leave a solved board as it is. Flipping one plain piece is legal, but must not
    /// spoil the count of a game that is won.
    fn leaves_goal_alone(&self, moves: &[Move]) -> bool {
        let board = self.history.current();
        board.is_solved() && Pose::after(board, moves).board() == board
    }

    pub(super) fn make_in_turn(&mut self, moves: &[Move]) {
        if self.plan(moves) {
            self.travel(self.history.at() + moves.len());
        }
    }

    pub(super) fn travel(&mut self, at: usize) {
        self.interrupt();
        let is_back = at < self.history.at();
        let moves = self.history.way_to(at);
        self.record_moves(at, &moves);
        self.animator.show_in_turn(&moves);
        if is_back {
            self.slide_back();
        }
    }

    pub(super) fn step(&mut self, forward: bool) {
        self.interrupt();
        self.show_step(forward);
    }

    fn show_step(&mut self, forward: bool) {
        let mv =
            if forward { self.history.ahead().first().copied() } else { self.history.undoing() };
        let Some(mv) = mv else { return };
        if let Mode::Watching(replay) = &mut self.mode {
            replay.turn_before_step = self.animator.resting_turn();
        }
        self.record_moves(
            if forward { self.history.at() + 1 } else { self.history.at() - 1 },
            &[mv],
        );
        self.animator.show_moves(vec![mv], 0.0, forward);
        if !forward {
            self.slide_back();
        }
    }

    /// Takes back the slide that led to a flip that was just taken back. The picture, and so the
    /// next instruction, are then what they were the first time.
    fn slide_back(&mut self) {
        if let Some(Move::Turn(_)) = self.history.ahead().first() {
            let [first_bead, _] = self.pose_on_arrival().notches();
            let pose = self.resting_pose();
            let turn = pose.lined_up(Move::Turn(first_bead));
            if turn != pose.turn {
                self.animator.show(Motion::Turn(turn));
            }
        }
    }

    /// The present position as it stood before the next move was lined up.
    fn pose_on_arrival(&self) -> Pose {
        let mut pose = pose_after_moves(&self.history);
        let beginning_here = self.solutions.iter().rfind(|moves| moves.from == self.history.at());
        if let Some(notches) = beginning_here.and_then(|moves| moves.turn) {
            pose.turn_to(notches);
        }
        pose
    }

    /// Moves through the history to `at`, which playing `moves` reaches.
    fn record_moves(&mut self, at: usize, moves: &[Move]) {
        let before = self.history.current();
        self.last_move = Some(match moves {
            &[mv] => text::move_sentence(before, mv),
            _ => sentence(text::move_count(before.puzzle(), moves.len())),
        });
        self.played.push(PlayedMoves { before: before.clone(), moves: moves.to_vec() });
        self.history.seek(at);
        self.following.still_step = None;
        self.leave(Self::is_reviewing);
        self.revision += 1;
        self.requests.follow(moves);
        self.update_tutor();
        self.pointer.forget_hover();
        self.error = None;
        self.pointer.is_aiming = false;
        if !self.is_solvable() {
            // Moves cannot change the verdict, only the counts in its reason.
            self.impossibility = impossibility(self.history.current());
        }
    }

    pub(super) fn seek(&mut self, at: usize) {
        self.watch();
        self.set_running(false);
        self.cut_to(at);
    }

    pub(super) fn reset(&mut self) {
        self.leave(Self::is_watching);
        self.cut_to(0);
    }

    pub(super) fn cut_to(&mut self, at: usize) {
        self.history.seek(at);
        self.jump_to(self.pose_on_arrival());
    }

    /// Catches everything up with a history that has changed by more than a move.
    pub(super) fn jump_to(&mut self, pose: Pose) {
        self.revision += 1;
        self.following.still_step = None;
        self.leave(Self::is_reviewing);
        self.animator.cut_to(pose);
        self.requests.restart(self.history.current());
        self.update_tutor();
        self.impossibility = impossibility(self.history.current());
        self.pointer = PointerState::default();
        self.error = None;
        self.last_move = None;
    }

    fn update_tutor(&mut self) {
        if let Mode::Taught(teaching) = &mut self.mode {
            teaching.follow(&self.history);
        }
        self.view.wants_next_move = true;
    }

    pub(super) fn play(&mut self) {
        self.stop_teaching();
        if !self.can_step_forward() {
            self.seek(0);
        }
        self.requests.cancel();
        self.watch();
        self.set_running(self.can_step_forward());
        self.pointer = PointerState::default();
    }

    pub(super) fn tick(&mut self, seconds: f32) -> Changed {
        let was_celebrating = self.animator.celebration().is_some();
        self.animator.advance_celebration(seconds);
        let mut left = seconds * if self.is_watching() { self.speed } else { 1.0 };
        if !was_celebrating && self.animator.advance_within_segment(&self.view.stage, left) {
            let is_resting = self.animator.motion().is_none();
            return if is_resting { Changed::Nothing } else { Changed::Picture };
        }
        loop {
            left = self.animator.advance(&self.view.stage, left);
            if left <= 0.0 || !self.is_replaying() {
                return Changed::Anything;
            }
            if !self.enter_still_step() {
                self.show_step(true);
            }
            self.set_running(self.can_step_forward());
            if self.is_replaying() {
                self.animator.rest(self.pause_before_next());
            }
        }
    }

    fn pause_before_next(&self) -> f32 {
        let at = self.history.at();
        match &self.narration {
            Some(narration) if narration.needs_reading(at) => READING_PAUSE,
            _ if self.is_at_end_of_author_step() => CAPTION_PAUSE,
            _ => PAUSE,
        }
    }
}
