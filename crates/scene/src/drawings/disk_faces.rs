//! Where the disk's two faces are in the picture, and where each slot is on them.

use permuzzle_engine::{
    Board,
    rules::backspin::{Ring, face, ring},
};

use crate::{
    Point, Rect, Turn,
    free_movement::notch,
    geometry::{ORIGIN, lerp, point},
};

pub(super) const RIM: f32 = 2.72;
pub(super) const DISK: f32 = 3.85;
/// The degrees between two rim slots.
pub(super) const NOTCH: f32 = 30.0;
/// A face's radius, with the room round it.
const ROOM: f32 = DISK + 0.22;
/// The scale of the far face in a close-up.
const SMALL: f32 = 0.4;
/// The way from the large face of a close-up to the small one, which is in a corner below it.
const TO_SMALL: Point = point(ROOM * (1.0 - SMALL), 1.25 * ROOM);

pub(super) fn radius(slot: usize) -> f32 {
    match ring(slot) {
        Ring::Rim => RIM,
        Ring::Middle => RIM - 1.0,
        Ring::Centre => RIM - 2.0,
    }
}

/// One way to arrange the faces.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub tall: bool,
    pub is_close_up: bool,
}

impl Arrangement {
    pub fn view(self) -> Rect {
        if !self.is_close_up {
            let size = self.oriented(point(2.0 * ROOM, 4.0 * ROOM));
            return Rect::around(ORIGIN, size.x, size.y);
        }
        let corner = self.oriented(point(ROOM, TO_SMALL.y + SMALL * ROOM));
        Rect { left: -ROOM, top: -ROOM, right: corner.x, bottom: corner.y }
    }

    /// The faces at one instant. `front` goes from 0, when a close-up shows face A large, to 1.
    pub fn faces(self, board: &Board, turn: Turn, front: f32) -> Faces<'_> {
        let smallness = [front, 1.0 - front];
        let (hubs, scales) = match self.is_close_up {
            true => (
                smallness.map(|share| TO_SMALL * share),
                smallness.map(|share| lerp(1.0, SMALL, share)),
            ),
            false => ([point(0.0, -ROOM), point(0.0, ROOM)], [1.0; 2]),
        };
        Faces { board, turn, hubs: hubs.map(|hub| self.oriented(hub)), scales }
    }

    /// A point of the tall arrangement, as it is in this one.
    fn oriented(self, at: Point) -> Point {
        if self.tall { at } else { point(at.y, at.x) }
    }
}

/// The two faces at one instant.
pub(super) struct Faces<'a> {
    pub board: &'a Board,
    pub turn: Turn,
    pub hubs: [Point; 2],
    pub scales: [f32; 2],
}

impl Faces<'_> {
    /// The point `t` of the way from one slot to another in its area.
    pub fn between(&self, from: usize, to: usize, t: f32) -> Point {
        let side = face(from);
        let notches = lerp(notch(self.board, from), notch(self.board, to), t) + self.turn[side];
        let from_hub = Point::polar(lerp(radius(from), radius(to), t), NOTCH * notches);
        self.hubs[side] + from_hub * self.scales[side]
    }

    pub fn centre(&self, slot: usize) -> Point {
        self.between(slot, slot, 0.0)
    }

    pub fn face_at(&self, at: Point) -> Option<usize> {
        (0..2).find(|&side| (at - self.hubs[side]).length() < DISK * self.scales[side])
    }
}
