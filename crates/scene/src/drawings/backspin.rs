//! Both faces of the Backspin disk, each as you would see it from its own side.

use alloc::{string::ToString, vec, vec::Vec};

use libm::roundf;
use permuzzle_engine::{
    Move, Piece,
    rules::{
        Direction, HOLE,
        backspin::{self, FACE_SLOTS, Ring, SLOTS, area, face, is_spoke, ring},
        hole,
    },
    text,
};
use permuzzle_messages::{Message, message};

use super::{Drawing, Moment, actions, play, slid_to, symbols::symbol};
use crate::{
    Drag, Key, KeyAction, Marks, Motion, Point, Pose, Rect, Scene, Shape, Sprite, Turn,
    effects::highlight,
    free_movement::{NOTCHES, facing, notch},
    geometry::{ORIGIN, ease, lerp, phase, point, short_way},
    paint::{ACCENT, BLACK, Paint, Shading, WHITE, ball_colour, darker, legible_on},
};

const PLASTIC: u32 = 0x363b4f;
const BALL: f32 = 0.45;
const RIM: f32 = 2.72;
const DISK: f32 = 3.85;
/// From the middle of the picture to the middle of a face.
const APART: f32 = DISK + 0.22;
/// The degrees between two rim slots.
const NOTCH: f32 = 30.0;

fn radius(slot: usize) -> f32 {
    match ring(slot) {
        Ring::Rim => RIM,
        Ring::Middle => RIM - 1.0,
        Ring::Centre => RIM - 2.0,
    }
}

pub(super) struct Disk {
    pub tall: bool,
}

impl Disk {
    fn hub(&self, face: usize) -> Point {
        (if self.tall { point(0.0, APART) } else { point(APART, 0.0) })
            * if face == 0 { -1.0 } else { 1.0 }
    }

    /// The point `t` of the way from one slot to another in its area.
    fn between(&self, turn: Turn, from: usize, to: usize, t: f32) -> Point {
        let bearing = NOTCH * (lerp(notch(from), notch(to), t) + turn[face(from)]);
        self.hub(face(from)) + Point::polar(lerp(radius(from), radius(to), t), bearing)
    }

    fn centre(&self, turn: Turn, slot: usize) -> Point {
        self.between(turn, slot, slot, 0.0)
    }

    /// A face's unturning body, and its areas.
    fn face(&self, face: usize, turn: Turn) -> [Sprite; 2] {
        let mut body = vec![Shape::circle(point(0.0, 0.12), DISK).fill(darker(PLASTIC, 0.55))];
        body.extend(Shape::circle(ORIGIN, DISK).solid(PLASTIC, Shading::Slab, 0.03));
        let name = if face == 0 { "A" } else { "B" };
        body.push(
            Shape::text(point(-0.88, -0.88) * DISK, 0.6, 0.0, name.into())
                .fill(Paint::Ink)
                .opacity(0.75),
        );

        let mut areas = Vec::new();
        for first in (face * FACE_SLOTS..(face + 1) * FACE_SLOTS).step_by(3) {
            let (colour, bearing) = (backspin::colour(first), NOTCH * notch(first + 1));
            let channel = match is_spoke(first) {
                true => {
                    Shape::line([first, first + 2].map(|slot| Point::polar(radius(slot), bearing)))
                }
                false => Shape::arc(RIM, bearing - NOTCH, bearing + NOTCH),
            };
            let paint = Paint::Rgb(ball_colour(colour));
            areas.push(channel.clone().stroke(paint, 1.2));
            areas.push(channel.stroke(darker(ball_colour(colour), 0.66), 0.98));
            areas.push(symbol(colour, Point::polar(RIM + 0.85, bearing), 0.18, paint));
        }
        let areas =
            Sprite { angle: NOTCH * turn[face], ..Sprite::new("areas", self.hub(face), areas) };
        [Sprite::new("face", self.hub(face), body), areas].map(|sprite| sprite.numbered(face))
    }

    fn ball(&self, pose: &Pose, slot: usize, at: Point) -> Sprite {
        Sprite::piece(
            pose.ids()[slot],
            slot,
            at,
            ball_shapes(pose.board().pieces()[slot]),
            Vec::new(),
        )
    }

    /// A slot's name, under the symbol of its ball if it has one.
    fn named_slot(&self, pose: &Pose, slot: usize) -> Sprite {
        let colour = pose.board().pieces()[slot];
        let mut body = vec![Shape::circle(ORIGIN, BALL).fill(WHITE)];
        if colour != HOLE {
            body.push(symbol(colour, point(0.0, -0.18), 0.17, BLACK));
        }
        body.push(Shape::text(point(0.0, 0.17), 0.3, 0.0, Move::Ball(slot).to_string()));
        Sprite::new("slot", self.centre(pose.turn, slot), body).numbered(slot)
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

fn opening(name: &'static str, at: Point) -> Sprite {
    Sprite::new(
        name,
        at,
        vec![Shape::circle(ORIGIN, BALL - 0.03).fill(BLACK).stroke(WHITE, 0.03).opacity(0.8)],
    )
}

impl Drawing for Disk {
    fn view(&self) -> Rect {
        let (long, short) = (4.0 * APART, 2.0 * APART);
        if self.tall {
            Rect::around(ORIGIN, short, long)
        } else {
            Rect::around(ORIGIN, long, short)
        }
    }

    fn draw(&self, &Moment { pose, turn, moves, t, preview, marks }: &Moment) -> Vec<Sprite> {
        let (pieces, slides, previewed) =
            (pose.board().pieces(), actions(pose, moves), actions(pose, preview));
        let hole = hole(pieces);
        let next_hole = if let Some(&Move::Ball(slot)) = moves.last() { slot } else { hole };
        let mut sprites: Vec<Sprite> =
            [0, 1].into_iter().flat_map(|face| self.face(face, turn)).collect();
        if *marks == Marks::SlotNames {
            sprites.extend((0..SLOTS).map(|slot| self.named_slot(pose, slot)));
            return sprites;
        }
        sprites.push(Sprite {
            opacity: 1.0 - phase(t, 0.9, 1.0),
            ..opening("hole", self.centre(turn, hole))
        });
        if next_hole != hole {
            sprites.push(Sprite {
                opacity: phase(t, 0.0, 0.1),
                ..opening("next hole", self.centre(turn, next_hole))
            });
        }
        for slot in (0..SLOTS).filter(|&slot| pieces[slot] != HOLE) {
            sprites.push(match slid_to(&slides, slot) {
                Some(to) if face(to) != face(slot) => {
                    // It sinks out of sight in one face, then rises in the other.
                    let (side, height) = (if t < 0.5 { slot } else { to }, (2.0 * t - 1.0).abs());
                    let ball = self.ball(pose, slot, self.centre(turn, side));
                    Sprite {
                        scale: lerp(0.35, 1.0, ease(height)),
                        opacity: phase(height, 0.0, 0.55),
                        ..ball
                    }
                }
                Some(to) => self.ball(pose, slot, self.between(turn, slot, to, t)),
                None => {
                    let scale = if slid_to(&previewed, slot).is_some() { 1.16 } else { 1.0 };
                    Sprite { scale, ..self.ball(pose, slot, self.centre(turn, slot)) }
                }
            });
        }
        let (hole, opacity) = if t < 0.5 {
            (hole, 1.0 - phase(t, 0.0, 0.2))
        } else {
            (next_hole, phase(t, 0.8, 1.0))
        };
        if let Some(slot) = facing(turn, hole) {
            let corners = (0..4)
                .map(|i| Shape::arc(BALL + 0.13, 90.0 * i as f32 + 22.0, 90.0 * i as f32 + 68.0));
            let sight = corners.flat_map(|corner| {
                [corner.clone().stroke(BLACK, 0.17), corner.stroke(WHITE, 0.09)]
            });
            sprites.push(Sprite {
                opacity,
                ..Sprite::new("facing", self.centre(turn, slot), sight.collect())
            });
        }
        if !previewed.is_empty() {
            let mut glow = vec![Shape::circle(ORIGIN, BALL).fill(ACCENT).opacity(0.5)];
            glow.extend(highlight(&glow[0], 0.06));
            sprites.push(Sprite::new("preview", self.centre(turn, hole), glow));
        }
        sprites
    }

    fn seconds(&self, pose: &Pose, moves: &[Move]) -> f32 {
        let through =
            matches!(moves, &[Move::Ball(slot)] if face(slot) != face(hole(pose.board().pieces())));
        if through { 0.42 } else { 0.22 }
    }

    fn place_at(&self, pose: &Pose, at: Point) -> Option<usize> {
        let distance = |slot: usize| (self.centre(pose.turn, slot) - at).length();
        (0..SLOTS)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .filter(|&slot| distance(slot) < 0.68)
    }

    fn tap(&self, pose: &Pose, at: Point) -> Option<Motion> {
        let (slot, hole) = (self.place_at(pose, at)?, hole(pose.board().pieces()));
        let slot = if slot == hole { facing(pose.turn, hole)? } else { slot };
        self.run_to(pose, slot).map(Motion::Play)
    }

    fn drag(&self, pose: &Pose, from: Point, to: Point, mut turn: Turn) -> Option<Drag> {
        let hole = hole(pose.board().pieces());
        if let Some(slot) =
            self.place_at(pose, from).filter(|&slot| slot != hole && area(slot) == area(hole))
        {
            let next = if slot < hole { slot + 1 } else { slot - 1 };
            let way = self.centre(pose.turn, next) - self.centre(pose.turn, slot);
            return Some(Drag::Playing(self.run_to(pose, slot)?, (to - from).share_of(way)));
        }
        let face = (0..2).find(|&face| (from - self.hub(face)).length() < DISK)?;
        let twist = ((to - self.hub(face)).bearing() - (from - self.hub(face)).bearing()) / NOTCH;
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
            (1..=4).map(turned).find(|&turn| facing(turn, hole).is_some()).map(Motion::Turn)
        };
        let motion = match key {
            Key::Enter => facing(pose.turn, hole).map(|slot| play(Move::Ball(slot))),
            Key::Arrow(Direction::Left) => turn_to_next(-1.0),
            Key::Arrow(Direction::Right) => turn_to_next(1.0),
            Key::Arrow(Direction::Up) => slide(hole + 1),
            Key::Arrow(Direction::Down) => slide(hole.checked_sub(1)?),
        };
        motion.map(KeyAction::Start)
    }

    fn hole(&self, pose: &Pose) -> Option<Sprite> {
        Some(opening("hole", self.centre(pose.turn, hole(pose.board().pieces()))))
    }

    fn tip(&self) -> Message {
        message!(tip_backspin)
    }

    fn keys(&self) -> Message {
        message!(keys_backspin)
    }

    fn within_reach(&self, pose: &Pose) -> Option<Message> {
        let pieces = pose.board().pieces();
        let place = |slot: usize| {
            let area = text::backspin_area(slot);
            message!(picture_slot, slot = Move::Ball(slot).to_string(), area)
        };
        let hole = place(hole(pieces));
        Some(match pose.facing() {
            Some(slot) => {
                let colour = text::colour(pieces[slot]);
                message!(picture_hole_facing_ball, hole, colour, ball = place(slot))
            }
            None => message!(picture_hole_facing_nothing, hole),
        })
    }
}
