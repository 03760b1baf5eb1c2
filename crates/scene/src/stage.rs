use alloc::boxed::Box;

use permuzzle_engine::{Board, Move, rules::backspin::face};
use permuzzle_messages::{Language, Message};

use crate::{
    Drag, Frame, Key, KeyAction, Marks, Motion, Point, Pose, Rect, Scene,
    drawings::{self, Drawing, Moment, Use},
    geometry::lerp,
    overlays,
};

/// A puzzle laid out for a space.
pub struct Stage {
    drawing: Box<dyn Drawing>,
    is_close_up: bool,
}

impl Stage {
    /// Lays the puzzle out wide or tall, to suit a space `aspect` times as wide as it is high.
    pub fn new(board: &Board, aspect: f32) -> Self {
        Self::for_use(board, aspect, Use::Playing)
    }

    /// As [`Stage::new`], for a space of this size in pixels. Where the disk's balls would be too
    /// small to tap, one face is shown large.
    pub fn for_screen(board: &Board, pixels: Point) -> Self {
        const FEWEST_PIXELS_A_BALL: f32 = 34.0;
        let whole = Self::new(board, pixels.x / pixels.y);
        let scale = (pixels.x / whole.view().width()).min(pixels.y / whole.view().height());
        match board.puzzle().has_colours() && scale < FEWEST_PIXELS_A_BALL {
            true => Self::for_use(board, pixels.x / pixels.y, Use::CloseUp),
            false => whole,
        }
    }

    /// As [`Stage::new`], but without the parts that are only there to be pressed.
    pub fn for_looking(board: &Board, aspect: f32) -> Self {
        Self::for_use(board, aspect, Use::Looking)
    }

    /// As [`Stage::for_looking`], but never turned to suit a space.
    pub fn as_laid_out(board: &Board) -> Self {
        Self { drawing: drawings::lay_out(board, false, Use::Looking), is_close_up: false }
    }

    fn for_use(board: &Board, aspect: f32, wanted: Use) -> Self {
        let [wide, tall] = [false, true].map(|tall| drawings::lay_out(board, tall, wanted));
        let scale = |view: Rect| (aspect / view.width()).min(1.0 / view.height());
        // Wide is how the toys are known, so tall has to be better, and clearly so if it is not for fingers.
        let margin = if wanted == Use::Looking { 1.12 } else { 1.05 };
        let drawing = if scale(tall.view()) > margin * scale(wide.view()) { tall } else { wide };
        Self { drawing, is_close_up: wanted == Use::CloseUp }
    }

    pub fn view(&self) -> Rect {
        self.drawing.view()
    }

    pub fn draw(&self, pose: &Pose, frame: &Frame, language: &Language) -> Scene {
        let mut moment = Moment {
            pose,
            turn: pose.turn,
            front: pose.front as f32,
            moves: &[],
            t: 0.0,
            preview: &frame.preview,
            marks: &frame.marks,
            language,
        };
        match &frame.motion {
            Some((Motion::Turn(to), t)) => {
                moment.turn = [0, 1].map(|i| lerp(pose.turn[i], to[i], *t))
            }
            Some((Motion::Play(moves), t)) => {
                let turn = moves.first().map_or(pose.turn, |&mv| pose.lined_up(mv));
                moment = Moment { turn, moves, t: *t, preview: &[], ..moment };
            }
            Some((Motion::ShowFace(face), t)) => {
                moment.front = lerp(moment.front, *face as f32, *t)
            }
            None => {
                let celebration = self.drawing.celebration();
                moment.turn =
                    frame.celebration.map_or(pose.turn, |t| celebration.turn(pose.turn, t));
            }
        }
        let mut scene = Scene { view: self.view(), sprites: self.drawing.draw(&moment) };
        overlays::add(&mut scene, &*self.drawing, &moment, frame);
        scene
    }

    /// The motion that brings a place into full view, if it is not.
    pub fn reveal(&self, pose: &Pose, place: usize) -> Option<Motion> {
        (self.is_close_up && face(place) != pose.front).then(|| Motion::ShowFace(face(place)))
    }

    /// How to make a move on the real toy, with any sliding or turning that has to come first.
    pub fn instruction(&self, pose: &Pose, mv: Move) -> Message {
        self.drawing.instruction(pose, mv)
    }

    /// How long a motion takes at its natural pace.
    pub fn seconds(&self, pose: &Pose, motion: &Motion) -> f32 {
        match motion {
            Motion::Play(moves) => self.drawing.seconds(pose, moves),
            Motion::ShowFace(_) => 0.3,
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

    /// What the next move would act on: the beads on the turntable, the slot across from the hole, or
    /// the places of a custom puzzle's move that the keys aim at.
    pub fn within_reach(&self, pose: &Pose, aim: Option<Move>) -> Option<Message> {
        self.drawing.within_reach(pose, aim)
    }
}

impl Scene {
    /// A board at rest, laid out for a card or a sheet of paper.
    pub fn still(board: &Board, language: &Language) -> Self {
        Self::of_pose(&Pose::new(board), language)
    }

    pub fn of_pose(pose: &Pose, language: &Language) -> Self {
        Stage::for_looking(pose.board(), 1.6).draw(pose, &Frame::default(), language)
    }

    /// A board in black and white, with the names that an answer is written in.
    pub fn on_paper(board: &Board, language: &Language) -> Self {
        let frame = Frame { marks: Marks::SlotNames, ..Frame::default() };
        Stage::for_looking(board, 1.6).draw(&Pose::new(board), &frame, language).for_print()
    }

    /// Whether it is so long and low that it needs a line to itself.
    pub fn is_wide(&self) -> bool {
        self.view.width() > 1.7 * self.view.height()
    }
}
