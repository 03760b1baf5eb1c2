//! Pointer and keyboard: playing by hand, and arranging the pieces.

use permuzzle_engine::{Board, Move};
use permuzzle_scene::{Drag, Frame, Key, Keyed, Motion, Point, Pose};

use super::Game;

/// A move dragged this far goes through when it is let go.
const COMMITTED: f32 = 0.25;

#[derive(Default)]
pub(super) struct Hand {
    grip: Option<Grip>,
    hover: Vec<Move>,
    pub aim: Option<Move>,
    /// While arranging, the piece that was tapped first.
    picked: Option<usize>,
    pub uses_keys: bool,
    /// Whether the latest key only lined a move up.
    pub is_aiming: bool,
}

struct Grip {
    from: Point,
    slop: f32,
    /// Where the pointer is, once it has moved too far for a tap.
    at: Option<Point>,
    drag: Option<Drag>,
    /// While arranging, the place under `from`.
    place: Option<usize>,
}

impl Hand {
    pub fn is_down(&self) -> bool {
        self.grip.is_some()
    }

    pub fn forget_hover(&mut self) {
        self.hover.clear();
    }

    pub fn show(&self, pose: &Pose, frame: &mut Frame) {
        frame.preview = self.aim.map_or_else(|| self.hover.clone(), |aim| vec![aim]);
        frame.focus.extend(self.picked.map(|place| pose.ids()[place]));
        let Some(grip) = &self.grip else { return };
        frame.carried = grip.place.zip(grip.at);
        match &grip.drag {
            Some(Drag::Playing(moves, t)) => frame.motion = Some((Motion::Play(moves.clone()), *t)),
            Some(Drag::Turning(turn)) => frame.motion = Some((Motion::Turn(*turn), 1.0)),
            None => {}
        }
    }
}

impl Game {
    pub(super) fn press(&mut self, from: Point, slop: f32) {
        let place = self.stage.place_at(self.animator.pose(), from).filter(|_| self.arranging);
        self.hand.grip = Some(Grip { from, slop, at: None, drag: None, place });
        (self.hand.aim, self.hand.uses_keys) = (None, false);
    }

    pub(super) fn move_pointer(&mut self, at: Point) {
        let Some(mut grip) = self.hand.grip.take() else { return self.hover(at) };
        if grip.at.is_some() || (at - grip.from).length() > grip.slop {
            self.interrupt();
            self.hand.forget_hover();
            grip.at = Some(at);
            if !self.arranging {
                grip.drag =
                    self.stage.drag(self.animator.pose(), grip.from, at, grip.drag.as_ref());
            }
        }
        self.hand.grip = Some(grip);
    }

    fn hover(&mut self, at: Point) {
        let is_free = !self.arranging && !self.playing && !self.animator.has_moves_to_show();
        self.hand.hover = match self.stage.tap(self.animator.pose(), at).filter(|_| is_free) {
            Some(Motion::Play(moves)) => moves,
            _ => Vec::new(),
        };
        if !self.hand.hover.is_empty() {
            self.hand.aim = None;
        }
    }

    /// Whether a drag from here would move anything.
    pub(crate) fn can_grip(&self, at: Point) -> bool {
        let pose = self.animator.pose();
        match self.arranging {
            true => self.stage.place_at(pose, at).is_some(),
            false => self.stage.drag(pose, at, at, None).is_some(),
        }
    }

    /// Whether a click where the pointer hovers would make a move.
    pub fn is_over_a_move(&self) -> bool {
        !self.hand.hover.is_empty()
    }

    pub(super) fn release(&mut self) {
        let Some(grip) = self.hand.grip.take() else { return };
        match grip {
            _ if self.arranging => self.put_down(&grip),
            Grip { at: None, from, .. } => {
                self.animator.settle();
                if let Some(motion) = self.stage.tap(self.animator.pose(), from) {
                    self.start(motion);
                }
            }
            Grip { drag: Some(Drag::Playing(moves, t)), .. } if t.abs() >= COMMITTED => {
                self.make(moves, t)
            }
            Grip { drag, .. } => self.let_fall(drag),
        }
    }

    pub(super) fn drop_pointer(&mut self) {
        self.hand.forget_hover();
        let drag = self.hand.grip.take().and_then(|grip| grip.drag);
        self.let_fall(drag);
    }

    fn let_fall(&mut self, drag: Option<Drag>) {
        match drag {
            Some(Drag::Playing(moves, t)) => self.animator.spring_back(moves, t),
            Some(Drag::Turning(turn)) => self.animator.snap(turn),
            None => {}
        }
    }

    pub(super) fn key(&mut self, key: Key) {
        if self.arranging || self.hand.is_down() {
            return;
        }
        self.interrupt();
        (self.hand.uses_keys, self.hand.is_aiming) = (true, true);
        match self.stage.key(self.animator.pose(), self.hand.aim.or(self.adviser.hint()), key) {
            Some(Keyed::Aim(mv)) => self.hand.aim = Some(mv),
            Some(Keyed::Start(motion)) => self.start(motion),
            None => {}
        }
    }

    fn start(&mut self, motion: Motion) {
        match motion {
            Motion::Play(moves) => self.make(moves, 0.0),
            turn @ Motion::Turn(_) => {
                self.interrupt();
                self.animator.show(turn);
            }
        }
    }

    /// A piece changes places with the one that it is dropped on, or the one tapped next.
    /// Tapping it twice turns it over.
    fn put_down(&mut self, grip: &Grip) {
        let (board, picked) = (self.history.current(), self.hand.picked.take());
        let Some(place) = grip.place else { return };
        let dropped_on = grip.at.map(|at| self.stage.place_at(self.animator.pose(), at));
        match (dropped_on, picked) {
            (None, None) => self.hand.picked = Some(place),
            (None, Some(picked)) if picked == place => self.rearrange(board.turned_over(place)),
            (None, Some(other)) | (Some(Some(other)), _) => {
                self.rearrange(board.swapped(place, other))
            }
            (Some(None), _) => {}
        }
    }

    fn rearrange(&mut self, board: Board) {
        if board == *self.history.current() {
            return;
        }
        let mut pose = Pose::new(&board);
        pose.turn = self.animator.pose().turn;
        self.start_at(board);
        self.animator.cut_to(pose);
        self.arranging = true;
    }
}
