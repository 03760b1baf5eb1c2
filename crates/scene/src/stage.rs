use alloc::{boxed::Box, vec::Vec};

use permuzzle_engine::{Board, Move};
use permuzzle_messages::Message;

use crate::{
    Drag, Frame, Key, KeyAction, Marks, Motion, Point, Pose, Rect, Scene,
    drawings::{self, Drawing, Moment, Use},
    effects,
    geometry::lerp,
};

/// A puzzle laid out for a space.
pub struct Stage {
    drawing: Box<dyn Drawing>,
}

impl Stage {
    /// Lays the puzzle out wide or tall, to suit a space `aspect` times as wide as it is high.
    pub fn new(board: &Board, aspect: f32) -> Self {
        Self::for_use(board, aspect, Use::Playing)
    }

    /// As [`Stage::new`], but without the parts that are only there to be pressed.
    pub fn for_looking(board: &Board, aspect: f32) -> Self {
        Self::for_use(board, aspect, Use::Looking)
    }

    fn for_use(board: &Board, aspect: f32, wanted: Use) -> Self {
        let [wide, tall] = [false, true].map(|tall| drawings::lay_out(board, tall, wanted));
        let scale = |view: Rect| (aspect / view.width()).min(1.0 / view.height());
        // Wide is how the toys are known, so tall has to be clearly better.
        Self { drawing: if scale(tall.view()) > 1.12 * scale(wide.view()) { tall } else { wide } }
    }

    pub fn view(&self) -> Rect {
        self.drawing.view()
    }

    pub fn draw(&self, pose: &Pose, frame: &Frame) -> Scene {
        let mut moment = Moment {
            pose,
            turn: pose.turn,
            moves: &[],
            t: 0.0,
            preview: &frame.preview,
            marks: &frame.marks,
        };
        match &frame.motion {
            Some((Motion::Turn(to), t)) => {
                moment.turn = [0, 1].map(|i| lerp(pose.turn[i], to[i], *t))
            }
            Some((Motion::Play(moves), t)) => {
                let turn = moves.first().map_or(pose.turn, |&mv| pose.lined_up(mv));
                moment = Moment { turn, moves, t: *t, preview: &[], ..moment };
            }
            None => {}
        }
        let mut scene = Scene { view: self.view(), sprites: self.drawing.draw(&moment) };
        if let Some((place, at)) = frame.carried {
            effects::carry(&mut scene, place, at);
        }
        if let Some(t) = frame.celebration {
            effects::celebrate(&mut scene, t);
        }
        match &frame.marks {
            Marks::Places(places) if frame.motion.is_none() && !places.is_empty() => {
                let ids = places.iter().filter_map(|&place| pose.ids().get(place).copied());
                effects::ring(&mut scene, &Vec::from_iter(ids));
            }
            Marks::Blocks => {}
            _ => effects::ring(&mut scene, &frame.focus),
        }
        if frame.picked.or(frame.cursor).is_some() {
            effects::outline_places(&mut scene, frame, self.drawing.hole(pose));
        }
        scene
    }

    /// How long a motion takes at its natural pace.
    pub fn seconds(&self, pose: &Pose, motion: &Motion) -> f32 {
        match motion {
            Motion::Play(moves) => self.drawing.seconds(pose, moves),
            Motion::Turn(to) => {
                let places = (to[0] - pose.turn[0]).abs() + (to[1] - pose.turn[1]).abs();
                (0.17 * libm::sqrtf(places)).min(0.8)
            }
        }
    }

    /// The place whose piece, or hole, is at a point.
    pub fn place_at(&self, pose: &Pose, at: Point) -> Option<usize> {
        self.drawing.place_at(pose, at)
    }

    /// What a tap at a point does.
    pub fn tap(&self, pose: &Pose, at: Point) -> Option<Motion> {
        self.drawing.tap(pose, at)
    }

    /// What a drag does that began at `from` in `pose`, has done `so_far`, and is now at `to`.
    pub fn drag(&self, pose: &Pose, from: Point, to: Point, so_far: Option<&Drag>) -> Option<Drag> {
        let turn = if let Some(Drag::Turning(turn)) = so_far { *turn } else { pose.turn };
        self.drawing.drag(pose, from, to, turn)
    }

    /// What a key does, given the move that earlier keys have aimed at.
    pub fn key(&self, pose: &Pose, aim: Option<Move>, key: Key) -> Option<KeyAction> {
        self.drawing.key(pose, aim, key)
    }

    /// How to play by hand, in a sentence or two.
    pub fn tip(&self) -> Message {
        self.drawing.tip()
    }

    /// How to play with the keyboard.
    pub fn keys(&self) -> Message {
        self.drawing.keys()
    }

    /// What the free movement has brought within reach: on to the turntable, or across from the
    /// hole.
    pub fn within_reach(&self, pose: &Pose) -> Option<Message> {
        self.drawing.within_reach(pose)
    }
}

impl Scene {
    /// A board at rest, laid out for a card or a sheet of paper.
    pub fn still(board: &Board) -> Self {
        Self::of_pose(&Pose::new(board))
    }

    pub fn of_pose(pose: &Pose) -> Self {
        Stage::for_looking(pose.board(), 1.6).draw(pose, &Frame::default())
    }

    /// In black and white, with the names that an answer is written in.
    pub fn on_paper(board: &Board) -> Self {
        let frame = Frame { marks: Marks::SlotNames, ..Frame::default() };
        Stage::for_looking(board, 1.6).draw(&Pose::new(board), &frame).for_print()
    }

    /// Whether it is so long and low that it needs a line to itself.
    pub fn is_wide(&self) -> bool {
        self.view.width() > 1.7 * self.view.height()
    }
}
