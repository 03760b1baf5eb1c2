//! Pointer and keyboard: playing by hand.

use permuzzle_scene::{Drag, Key, KeyAction, Motion, Point};

use super::{arranging::Cursor, pointer_state::Press, state::Game, view::Cue};

/// A move dragged this far goes through when it is let go.
const COMMITTED: f32 = 0.25;

impl Game {
    pub(super) fn press(&mut self, from: Point, tap_radius: f32) {
        let place =
            self.view.stage.place_at(self.animator.pose(), from).filter(|_| self.is_arranging());
        self.pointer.press = Some(Press { from, tap_radius, at: None, drag: None, place });
        self.pointer.aim = None;
        self.set_cursor(Cursor { place: None, ..self.cursor() });
        self.pointer.uses_keys = false;
    }

    pub(super) fn move_pointer(&mut self, at: Point) {
        let Some(mut press) = self.pointer.press.take() else { return self.hover(at) };
        if press.at.is_some() || (at - press.from).length() > press.tap_radius {
            self.interrupt();
            self.view.cue = Cue::Understood;
            self.pointer.forget_hover();
            press.at = Some(at);
            if !self.is_arranging() {
                press.drag =
                    self.view.stage.drag(self.animator.pose(), press.from, at, press.drag.as_ref());
            }
        }
        self.pointer.press = Some(press);
    }

    fn hover(&mut self, at: Point) {
        let is_free =
            !self.is_arranging() && !self.is_replaying() && !self.animator.has_moves_to_show();
        let pose = self.animator.pose();
        self.pointer.hover = match self.view.stage.tap(pose, at).filter(|_| is_free) {
            Some(Motion::Play(moves)) if pose.board().action(moves[0]).is_ok() => moves,
            _ => Vec::new(),
        };
        if !self.pointer.hover.is_empty() {
            self.pointer.aim = None;
        }
    }

    /// Whether a drag from here would move anything.
    pub(crate) fn can_drag_from(&self, at: Point) -> bool {
        let pose = self.animator.pose();
        match self.is_arranging() {
            true => self.view.stage.place_at(pose, at).is_some(),
            false => self.view.stage.drag(pose, at, at, None).is_some(),
        }
    }

    /// Whether a click where the pointer hovers would make a move.
    pub fn is_over_a_move(&self) -> bool {
        !self.pointer.hover.is_empty()
    }

    pub(super) fn release(&mut self) {
        let Some(press) = self.pointer.press.take() else { return };
        match press {
            Press { at: None, from, .. } if self.turns_toy_over(from) => self.tap(from),
            _ if self.is_arranging() => self.put_down(&press),
            Press { at: None, from, .. } => self.tap(from),
            Press { drag: Some(Drag::Playing(moves, t)), .. } if t.abs() >= COMMITTED => {
                self.make_moves(moves, t)
            }
            Press { drag, .. } => self.abandon_drag(drag),
        }
    }

    fn turns_toy_over(&self, at: Point) -> bool {
        matches!(self.view.stage.tap(self.animator.pose(), at), Some(Motion::ShowFace(_)))
    }

    fn tap(&mut self, at: Point) {
        self.animator.settle();
        if let Some(motion) = self.view.stage.tap(self.animator.pose(), at) {
            self.start(motion);
        }
    }

    pub(super) fn drop_pointer(&mut self) {
        self.pointer.forget_hover();
        let drag = self.pointer.press.take().and_then(|press| press.drag);
        self.abandon_drag(drag);
    }

    fn abandon_drag(&mut self, drag: Option<Drag>) {
        match drag {
            Some(Drag::Playing(moves, t)) => self.animator.spring_back(moves, t),
            Some(Drag::Turning(turn)) => self.animator.snap(turn),
            None => {}
        }
    }

    pub(super) fn key(&mut self, key: Key) {
        if self.pointer.is_down() {
            return;
        }
        if self.is_arranging() {
            return self.arrange_by_key(key);
        }
        self.interrupt();
        self.view.cue = Cue::Understood;
        self.pointer.uses_keys = true;
        self.pointer.is_aiming = true;
        match self.view.stage.key(
            self.animator.pose(),
            self.pointer.aim.or(self.hinted_move()),
            key,
        ) {
            Some(KeyAction::Aim(mv)) => self.pointer.aim = Some(mv),
            Some(KeyAction::Start(motion)) => self.start(motion),
            None => {}
        }
    }

    fn start(&mut self, motion: Motion) {
        match motion {
            Motion::Play(moves) => self.make_moves(moves, 0.0),
            free => {
                self.interrupt();
                self.view.wants_next_move = false;
                self.animator.show(free);
            }
        }
    }
}
