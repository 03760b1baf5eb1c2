//! Both faces of the Backspin disk, each as you would see it from its own side.

use alloc::{string::ToString, vec, vec::Vec};

use libm::roundf;
use permuzzle_engine::{
    Board, Move, Piece,
    rules::{
        Direction, HOLE,
        backspin::{self, FACE_SLOTS, SLOTS, area, face, is_spoke},
        hole,
    },
};
use permuzzle_messages::{Message, message};

use super::{
    disk_faces::{Arrangement, DISK, Faces, NOTCH, RIM, radius},
    drawing::{Drawing, Moment, actions, in_order_of_id, play, slid_to},
    symbols::symbol,
};
use crate::{
    Drag, Key, KeyAction, Marks, Motion, Point, Pose, Rect, Scene, Shape, Sprite, Turn,
    celebration::Celebration,
    effects::highlight,
    free_movement::{NOTCHES, facing, notch},
    geometry::{ORIGIN, ease, lerp, phase, point, short_way},
    lettering::fitted_size,
    paint::{ACCENT, BLACK, Paint, Shading, WHITE, ball_colour, darker, legible_on},
};

const PLASTIC: u32 = 0x363b4f;
const BALL: f32 = 0.45;

pub(super) struct Disk(pub Arrangement);

impl Faces<'_> {
    /// Something that sits in a slot, at the size of its face.
    fn in_slot(&self, slot: usize, sprite: Sprite) -> Sprite {
        Sprite { at: self.centre(slot), scale: sprite.scale * self.scales[face(slot)], ..sprite }
    }

    /// A face's unturning body, and its areas.
    fn face(&self, face: usize) -> [Sprite; 2] {
        let mut body = vec![Shape::circle(point(0.0, 0.12), DISK).fill(darker(PLASTIC, 0.55))];
        body.extend(Shape::circle(ORIGIN, DISK).solid(PLASTIC, Shading::Slab, 0.03));
        let name = if face == 0 { "A" } else { "B" };
        let scale = self.scales[face];
        let corner = point(if scale < 1.0 { 0.88 } else { -0.88 }, -0.88) * DISK;
        let size = 0.6 / libm::sqrtf(scale);
        body.push(Shape::text(corner, size, 0.0, name.into()).fill(Paint::Ink).opacity(0.75));

        let mut areas = Vec::new();
        for first in (face * FACE_SLOTS..(face + 1) * FACE_SLOTS).step_by(3) {
            let colour = self.board.disk_colours().of_ball(backspin::colour(first));
            let bearing = NOTCH * notch(self.board, first + 1);
            let channel = match is_spoke(first) {
                true => {
                    Shape::line([first, first + 2].map(|slot| Point::polar(radius(slot), bearing)))
                }
                false => Shape::arc(RIM, bearing - NOTCH, bearing + NOTCH),
            };
            let paint = Paint::Rgb(ball_colour(colour));
            areas.push(channel.clone().stroke(paint, 1.2));
            areas.push(channel.stroke(darker(ball_colour(colour), 0.66), 0.98));
            let outside = Point::polar(RIM + 0.85, bearing);
            areas.push(match self.board.labels().of(backspin::colour(first)) {
                Some(label) => {
                    Shape::text(outside, fitted_size(label, 0.42, 1.2), bearing, label.into())
                        .fill(paint)
                }
                None => symbol(colour, outside, 0.18, paint),
            });
        }
        let hub = self.hubs[face];
        let areas = Sprite { angle: NOTCH * self.turn[face], ..Sprite::new("areas", hub, areas) };
        [Sprite::new("face", hub, body), areas]
            .map(|sprite| Sprite { scale, ..sprite.numbered(face) })
    }

    fn ball(&self, pose: &Pose, slot: usize) -> Sprite {
        let ball = self.board.pieces()[slot];
        let colour = self.board.disk_colours().of_ball(ball);
        let mut body = ball_shapes(colour);
        if let Some(label) = self.board.labels().of(ball) {
            // A label takes the place of the symbol.
            body.pop();
            let text = Shape::fitted_text(label.into(), 0.5, 0.72, 0.0);
            body.push(text.fill(legible_on(ball_colour(colour))));
        }
        Sprite::piece(pose.ids()[slot], slot, ORIGIN, body, Vec::new())
    }

    /// A slot's name, under the symbol of its ball if it has one.
    fn named_slot(&self, slot: usize) -> Sprite {
        let colour = self.board.disk_colours().of_ball(self.board.pieces()[slot]);
        let mut body = vec![Shape::circle(ORIGIN, BALL).fill(WHITE)];
        if colour != HOLE {
            body.push(symbol(colour, point(0.0, -0.18), 0.17, BLACK));
        }
        body.push(Shape::text(point(0.0, 0.17), 0.3, 0.0, Move::Ball(slot).to_string()));
        self.in_slot(slot, Sprite::new("slot", ORIGIN, body).numbered(slot))
    }

    fn sketched(&self, slot: usize, colour: Option<Piece>) -> Sprite {
        let body = colour.filter(|&colour| colour != HOLE).map_or_else(opening_shapes, ball_shapes);
        self.in_slot(slot, Sprite::piece(slot as u16, slot, ORIGIN, body, Vec::new()))
    }
}

impl Disk {
    fn at_rest<'a>(&self, pose: &'a Pose) -> Faces<'a> {
        self.0.faces(pose.board(), pose.turn, pose.front as f32)
    }

    /// The small face of a close-up, if a point is on it.
    fn small_face_at(&self, pose: &Pose, at: Point) -> Option<usize> {
        self.at_rest(pose).face_at(at).filter(|&side| self.0.is_close_up && side != pose.front)
    }

    /// The moves that bring the hole to a slot: one push through, or one or two slides along.
    fn run_to(&self, pose: &Pose, slot: usize) -> Option<Vec<Move>> {
        let hole = hole(pose.board().pieces());
        match backspin::are_joined(slot, hole) {
            true => Some(vec![Move::Ball(slot)]),
            false => (slot != hole && area(slot) == area(hole))
                .then(|| vec![Move::Ball(slot.midpoint(hole)), Move::Ball(slot)]),
        }
    }
}

fn ball_shapes(colour: Piece) -> Vec<Shape> {
    let mut body =
        Shape::circle(ORIGIN, BALL).solid(ball_colour(colour), Shading::Sphere, 0.02).to_vec();
    body.push(symbol(colour, ORIGIN, 0.2, legible_on(ball_colour(colour))).opacity(0.9));
    body
}

/// One ball by itself.
pub fn ball_picture(colour: Piece) -> Scene {
    let sprites = vec![Sprite::new("ball", ORIGIN, ball_shapes(colour))];
    Scene { view: Rect::around(ORIGIN, 1.1, 1.1), sprites }
}

fn opening_shapes() -> Vec<Shape> {
    vec![Shape::circle(ORIGIN, BALL - 0.03).fill(BLACK).stroke(WHITE, 0.03).opacity(0.8)]
}

fn opening(name: &'static str) -> Sprite {
    Sprite::new(name, ORIGIN, opening_shapes())
}

impl Drawing for Disk {
    fn view(&self) -> Rect {
        self.0.view()
    }

    fn draw(
        &self,
        &Moment { pose, turn, front, moves, t, preview, marks, .. }: &Moment,
    ) -> Vec<Sprite> {
        let faces = self.0.faces(pose.board(), turn, front);
        let pieces = pose.board().pieces();
        let slides = actions(pose, moves);
        let previewed = actions(pose, preview);
        let hole = hole(pieces);
        let next_hole = if let Some(&Move::Ball(slot)) = moves.last() { slot } else { hole };
        let mut sprites: Vec<Sprite> =
            [0, 1].into_iter().flat_map(|side| faces.face(side)).collect();
        if *marks == Marks::SlotNames {
            sprites.extend((0..SLOTS).map(|slot| faces.named_slot(slot)));
            return sprites;
        }
        if let Marks::Sketch(colours) = marks {
            sprites.extend(
                (0..SLOTS).zip(colours).map(|(slot, &colour)| faces.sketched(slot, colour)),
            );
            return sprites;
        }
        let opacity = 1.0 - phase(t, 0.9, 1.0);
        sprites.push(faces.in_slot(hole, Sprite { opacity, ..opening("hole") }));
        if next_hole != hole {
            let opacity = phase(t, 0.0, 0.1);
            sprites.push(faces.in_slot(next_hole, Sprite { opacity, ..opening("next hole") }));
        }
        for slot in in_order_of_id(pose).filter(|&slot| pieces[slot] != HOLE) {
            let ball = faces.ball(pose, slot);
            sprites.push(match slid_to(&slides, slot) {
                Some(to) if face(to) != face(slot) => {
                    // The ball sinks out of sight in one face, then rises in the other.
                    let height = (2.0 * t - 1.0).abs();
                    let scale = lerp(0.35, 1.0, ease(height));
                    let sunk = Sprite { scale, opacity: phase(height, 0.0, 0.55), ..ball };
                    faces.in_slot(if t < 0.5 { slot } else { to }, sunk)
                }
                Some(to) => Sprite { at: faces.between(slot, to, t), ..faces.in_slot(slot, ball) },
                None => {
                    let scale = if slid_to(&previewed, slot).is_some() { 1.16 } else { 1.0 };
                    faces.in_slot(slot, Sprite { scale, ..ball })
                }
            });
        }
        let (hole, opacity) = if t < 0.5 {
            (hole, 1.0 - phase(t, 0.0, 0.2))
        } else {
            (next_hole, phase(t, 0.8, 1.0))
        };
        if let Some(slot) = facing(pose.board(), turn, hole) {
            let corners = (0..4)
                .map(|i| Shape::arc(BALL + 0.13, 90.0 * i as f32 + 22.0, 90.0 * i as f32 + 68.0));
            let sight = corners.flat_map(|corner| {
                [corner.clone().stroke(BLACK, 0.17), corner.stroke(WHITE, 0.09)]
            });
            let sight = Sprite { opacity, ..Sprite::new("facing", ORIGIN, sight.collect()) };
            sprites.push(faces.in_slot(slot, sight));
        }
        if !previewed.is_empty() {
            let mut glow = vec![Shape::circle(ORIGIN, BALL).fill(ACCENT).opacity(0.5)];
            glow.extend(highlight(&glow[0], 0.06));
            sprites.push(faces.in_slot(hole, Sprite::new("preview", ORIGIN, glow)));
        }
        sprites
    }

    fn seconds(&self, pose: &Pose, moves: &[Move]) -> f32 {
        let through =
            matches!(moves, &[Move::Ball(slot)] if face(slot) != face(hole(pose.board().pieces())));
        if through { 0.42 } else { 0.22 }
    }

    fn place_at(&self, pose: &Pose, at: Point) -> Option<usize> {
        let faces = self.at_rest(pose);
        let distance = |slot: usize| (faces.centre(slot) - at).length() / faces.scales[face(slot)];
        (0..SLOTS)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .filter(|&slot| distance(slot) < 0.68)
    }

    fn tap(&self, pose: &Pose, at: Point) -> Option<Motion> {
        if let Some(side) = self.small_face_at(pose, at) {
            return Some(Motion::ShowFace(side));
        }
        let slot = self.place_at(pose, at)?;
        let hole = hole(pose.board().pieces());
        let slot = if slot == hole { pose.facing()? } else { slot };
        self.run_to(pose, slot).map(Motion::Play)
    }

    fn drag(&self, pose: &Pose, from: Point, to: Point, mut turn: Turn) -> Option<Drag> {
        let faces = self.at_rest(pose);
        let hole = hole(pose.board().pieces());
        if let Some(slot) =
            self.place_at(pose, from).filter(|&slot| slot != hole && area(slot) == area(hole))
        {
            let next = if slot < hole { slot + 1 } else { slot - 1 };
            let way = faces.centre(next) - faces.centre(slot);
            return Some(Drag::Playing(self.run_to(pose, slot)?, (to - from).share_of(way)));
        }
        let face = faces.face_at(from)?;
        let twist =
            ((to - faces.hubs[face]).bearing() - (from - faces.hubs[face]).bearing()) / NOTCH;
        turn[face] += short_way(pose.turn[face] + twist - turn[face], NOTCHES);
        Some(Drag::Turning(turn))
    }

    fn key(&self, pose: &Pose, _: Option<Move>, key: Key) -> Option<KeyAction> {
        let hole = hole(pose.board().pieces());
        let slide = |slot: usize| (area(slot) == area(hole)).then(|| play(Move::Ball(slot)));
        let turn_to_next = |step: f32| {
            let turned = |notches: u8| {
                let mut turn = pose.turn.map(roundf);
                turn[1 - face(hole)] += step * f32::from(notches);
                turn
            };
            (1..=4)
                .map(turned)
                .find(|&turn| facing(pose.board(), turn, hole).is_some())
                .map(Motion::Turn)
        };
        let motion = match key {
            Key::Enter => pose.facing().map(|slot| play(Move::Ball(slot))),
            Key::Arrow(Direction::Left) => turn_to_next(-1.0),
            Key::Arrow(Direction::Right) => turn_to_next(1.0),
            Key::Arrow(Direction::Up) => slide(hole + 1),
            Key::Arrow(Direction::Down) => slide(hole.checked_sub(1)?),
        };
        motion.map(KeyAction::Start)
    }

    fn hole(&self, pose: &Pose) -> Option<Sprite> {
        Some(self.at_rest(pose).in_slot(hole(pose.board().pieces()), opening("hole")))
    }

    fn homes(&self, board: &Board) -> Vec<usize> {
        (0..SLOTS).filter(|&slot| board.pieces()[slot] == backspin::colour(slot)).collect()
    }

    fn celebration(&self) -> Celebration {
        Celebration::Lap([12.0, 12.0])
    }

    fn tip(&self) -> Message {
        if self.0.is_close_up { message!(tip_backspin_close_up) } else { message!(tip_backspin) }
    }

    fn keys(&self) -> Message {
        message!(keys_backspin)
    }

    fn within_reach(&self, pose: &Pose, _: Option<Move>) -> Option<Message> {
        let pieces = pose.board().pieces();
        let place = |slot: usize| {
            let area = pose.board().disk_colours().area_name(slot);
            message!(picture_slot, slot = Move::Ball(slot).to_string(), area)
        };
        let hole = place(hole(pieces));
        Some(match pose.facing() {
            Some(slot) => {
                let colour = pose.board().disk_colours().ball_name(pieces[slot]);
                message!(picture_hole_facing_ball, hole, colour, ball = place(slot))
            }
            None => message!(picture_hole_facing_nothing, hole),
        })
    }
}
