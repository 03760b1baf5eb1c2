//! What the pointer and the keyboard are in the middle of doing.

use permuzzle_engine::Move;
use permuzzle_scene::{Drag, Frame, Motion, Point};

#[derive(Default)]
pub(super) struct PointerState {
    pub press: Option<Press>,
    /// The moves that a click would make.
    pub hover: Vec<Move>,
    /// The move that Enter would make.
    pub aim: Option<Move>,
    pub uses_keys: bool,
    /// Whether the latest key only lined a move up.
    pub is_aiming: bool,
}

/// A pointer that is down.
pub(super) struct Press {
    pub from: Point,
    pub tap_radius: f32,
    /// Where the pointer is, once it has moved too far for a tap.
    pub at: Option<Point>,
    pub drag: Option<Drag>,
    /// While arranging, the place under `from`.
    pub place: Option<usize>,
}

impl PointerState {
    pub fn is_down(&self) -> bool {
        self.press.is_some()
    }

    pub fn forget_hover(&mut self) {
        self.hover.clear();
    }

    /// Leaves no move lined up, so that another can be shown.
    pub fn forget_aim(&mut self) {
        self.forget_hover();
        self.aim = None;
        self.is_aiming = false;
    }

    pub fn show(&self, frame: &mut Frame) {
        frame.preview = self.aim.map_or_else(|| self.hover.clone(), |aim| vec![aim]);
        frame.uses_keys = self.uses_keys;
        let Some(press) = &self.press else { return };
        frame.carried = press.place.zip(press.at);
        match &press.drag {
            Some(Drag::Playing(moves, t)) => frame.motion = Some((Motion::Play(moves.clone()), *t)),
            Some(Drag::Turning(turn)) => frame.motion = Some((Motion::Turn(*turn), 1.0)),
            None => {}
        }
    }
}
