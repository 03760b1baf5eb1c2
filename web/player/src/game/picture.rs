//! What is drawn of a game.

use permuzzle_engine::{Move, teaching::places_to_touch};
use permuzzle_messages::{Language, message};
use permuzzle_scene::{Frame, Marks, Scene, Stage};

use super::{
    ladder::Hint,
    mode::Mode,
    state::Game,
    teaching::{Rung, Teaching},
    view::Cue,
};

/// The most pieces that get ticks. On a larger board a tick would be too small to see.
const MOST_WITH_TICKS: usize = 150;

impl Game {
    pub fn scene(&self, language: &Language) -> Scene {
        let pose = self.animator.pose();
        let mut frame = Frame {
            motion: self.animator.motion(),
            celebration: self.animator.celebration(),
            marks: self.view.marks.clone(),
            has_ticks: self.view.is_playable && pose.ids().len() <= MOST_WITH_TICKS,
            has_cue: self.shows_cue(),
            ..Frame::default()
        };
        self.mark_narrated_move(&mut frame);
        if !self.author_focus().is_empty() {
            frame.focus = self.author_focus().into();
        }
        self.pointer.show(&mut frame);
        if let Mode::Arranging { cursor, .. } = self.mode {
            frame.picked = cursor.picked;
            frame.cursor = cursor.place;
        }
        frame.arrow = self
            .hinted_move()
            .or(self.reviewed_move())
            .filter(|_| !self.animator.has_moves_to_show());
        if let Some(teaching) = self.mode.teaching() {
            teaching.show(&mut frame);
        } else if let Some(Hint { rung: Rung::Piece, mv }) = self.hint() {
            let places = places_to_touch(pose.board(), mv).into_iter();
            frame.focus = places.map(|place| pose.ids()[place]).collect();
        } else if let Some(mv) = frame.arrow.filter(|_| !pose.board().puzzle().is_custom()) {
            let moved = pose.board().action(mv).into_iter();
            let moved = moved.flat_map(|action| action.moved(pose.ids().len()));
            frame.focus = moved.map(|place| pose.ids()[place]).collect();
        }
        if frame.preview.is_empty() {
            frame.preview.extend(frame.arrow);
        }
        self.view.stage.draw(pose, &frame, language)
    }

    /// The present position, without what is only there to be played with.
    pub fn still_scene(&self, language: &Language) -> Scene {
        let frame = Frame {
            focus: self.author_focus().into(),
            marks: self.view.marks.clone(),
            ..Frame::default()
        };
        Stage::for_looking(self.history.current(), 2.0).draw(
            &self.record().pose(),
            &frame,
            language,
        )
    }

    fn author_focus(&self) -> &[u16] {
        self.followed().map_or(&[], |authored| authored.walkthrough.focus_in(self.author_step()))
    }

    /// Whether a hand shows a newcomer how to move.
    pub fn shows_cue(&self) -> bool {
        let is_fresh = self.history.moves().is_empty() && !self.history.current().is_solved();
        let is_plain =
            self.view.marks == Marks::None && !self.is_arranging() && !self.is_teaching();
        // With only some moves, or on a custom puzzle, the caption has to say what to do.
        self.view.cue == Cue::Wanted
            && self.history.start().only().is_empty()
            && !self.history.start().puzzle().is_custom()
            && is_fresh
            && is_plain
            && self.hint().is_none()
    }

    fn mark_narrated_move(&self, frame: &mut Frame) {
        let Some(index) = self.narrated_move() else { return };
        let pose = self.animator.pose();
        let mv = self.history.moves()[index];
        // Balls have no labels, so the one that the caption names is marked, whatever the step.
        if let Move::Ball(_) = mv {
            if self.animator.is_showing_a_step_forward() || !self.animator.has_moves_to_show() {
                let places = places_to_touch(pose.board(), mv);
                frame.focus = places.into_iter().map(|place| pose.ids()[place]).collect();
            }
        } else if let Some(step) = self.narration.as_ref().and_then(|steps| steps.step_at(index)) {
            frame.focus.clone_from(&step.focus);
        }
    }

    /// Brings the marks and the view up to date, once the picture shows the present position.
    pub(super) fn refresh_marks(&mut self) {
        if self.animator.has_moves_to_show() || self.is_replaying() {
            return;
        }
        if self.mode.teaching().is_some_and(Teaching::is_at_a_loss) {
            self.stop_teaching();
            self.error = Some(message!(teach_no_plan));
        }
        if let Mode::Taught(teaching) = &mut self.mode {
            teaching.mark(self.animator.pose());
        }
        if !self.pointer.is_down() && std::mem::take(&mut self.view.wants_next_move) {
            let pose = self.animator.pose();
            let narrated = self.narrated_move().map(|index| self.history.moves()[index]);
            let hinted = self.hint().filter(|hint| hint.rung >= Rung::Piece).map(|hint| hint.mv);
            let next = hinted.or(self.reviewed_move()).or(narrated);
            let place = match self.mode.teaching() {
                Some(teaching) => teaching.place_to_watch(),
                None => next.and_then(|mv| places_to_touch(pose.board(), mv).pop()),
            };
            if let Some(motion) = place.and_then(|place| self.view.stage.reveal(pose, place)) {
                self.animator.show(motion);
            }
        }
    }
}
