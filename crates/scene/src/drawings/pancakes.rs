//! A stack of Cuisenaire-style rods on a plate, and the spatula that flips them.

use alloc::{vec, vec::Vec};

use permuzzle_engine::{
    Board, Move, Piece,
    rules::{Direction, End},
};
use permuzzle_messages::{Message, message};

use super::{
    drawing::{Drawing, Moment, is_as_in_goal, play},
    sizes::Sizes,
};
use crate::{
    Drag, Key, KeyAction, Motion, Point, Pose, Rect, Shape, Sprite, Turn,
    celebration::Celebration,
    geometry::{ORIGIN, arch, ease, lerp, phase, point},
    lettering::{piece_text, text_width},
    marks::gaps,
    paint::{ACCENT, CUISENAIRE, Paint, Shading, WOOD, darker, legible_on, rod_colour},
};

const THICKNESS: f32 = 0.94;
const NARROWEST: f32 = 1.35;
/// The tallest stack with trim. In a taller one a rod is a few pixels thick, and trim only costs
/// frames.
const MOST_TRIMMED: usize = 150;

/// The drawing of a stack. Place 0 lies between y = 0 and 1, centred on x = 0.
pub(super) struct Plate {
    count: usize,
    widest: f32,
    narrowest: f32,
    /// Room above the stack for a pile to turn in.
    headroom: f32,
    /// The scale of the plate and spatula, which grow with the stack.
    gauge: f32,
    sizes: Sizes,
}

/// A pile in the air: where its centre is, and how it is turned and shrunk about that.
struct Toss {
    rest: Point,
    centre: Point,
    angle: f32,
    scale: f32,
}

impl Toss {
    fn carry(&self, sprite: Sprite) -> Sprite {
        let at = self.centre + (sprite.at - self.rest).rotated(self.angle) * self.scale;
        Sprite { at, angle: self.angle, scale: self.scale, ..sprite }
    }
}

impl Plate {
    pub(super) fn new(board: &Board, tall: bool) -> Self {
        let count = board.pieces().len();
        let widest = count.max(5) as f32 * if tall { 0.95 } else { 1.2 };
        // The smallest pancakes grow to make room for words, but stay clearly the smallest.
        let labels = board.pieces().iter().filter_map(|&piece| board.labels().of(piece));
        let for_words = labels.map(|label| 0.45 * text_width(label) + 0.4).fold(0.0, f32::max);
        let narrowest = NARROWEST.max(0.1 * widest).max(for_words.min(0.5 * widest));
        let headroom = widest * if tall { 0.45 } else { 0.36 };
        Self {
            count,
            widest,
            narrowest,
            headroom,
            gauge: (count as f32 / 9.0).max(1.0),
            sizes: Sizes::of(board),
        }
    }

    fn width(&self, piece: Piece) -> f32 {
        lerp(self.narrowest, self.widest, self.sizes.share(piece))
    }

    fn pile_width(&self, pose: &Pose, count: usize) -> f32 {
        pose.board().pieces()[..count].iter().map(|&piece| self.width(piece)).fold(0.0, f32::max)
    }

    /// The pile rises as it turns, dipping a little in front of the stack, and shrinks if it would
    /// leave the picture.
    fn toss(&self, width: f32, count: usize, t: f32) -> Toss {
        let (height, angle) = (count as f32, -180.0 * ease(phase(t, 0.24, 0.86)));
        let Point { x: across, y: span } = point(width, height).size_when_turned(angle);
        let hop = 0.45 * self.gauge * (ease(phase(t, 0.12, 0.32)) - ease(phase(t, 0.78, 0.92)));
        let dip = (0.2 * (span - height)).min(self.count as f32 - height + hop);
        let room = height + self.headroom - hop + dip;
        // One smooth dip, sized for the diagonal, looks better than hugging the limit.
        let tightest = ((height + self.headroom) / (0.88 * point(width, height).length())).min(1.0);
        let largest = (room / span).min(self.view().width() / across);
        let scale = lerp(1.0, tightest, libm::sqrtf(arch(angle / -180.0).max(0.0))).min(largest);
        let centre = point(0.0, height - hop + dip - span * scale / 2.0);
        Toss { rest: point(0.0, height / 2.0), centre, angle, scale }
    }

    fn rod(&self, pose: &Pose, place: usize, turned_over: bool) -> Sprite {
        let (piece, burnt) = (pose.board().pieces()[place], pose.board().puzzle().is_burnt());
        let (width, colour) = (self.width(piece), rod_colour(piece.unsigned_abs()));
        let outline = Shape::rect(
            ORIGIN,
            width,
            THICKNESS,
            if self.count <= MOST_TRIMMED { 0.16 } else { 0.0 },
        );
        let mut body = vec![outline.clone().fill(Paint::Rgb(colour))];
        let is_trimmed = self.count <= MOST_TRIMMED;
        // A rod past ten is an orange ten plus the rest, so it gets orange ends.
        if piece.abs() > 10 && is_trimmed {
            let cap = |side: f32| {
                Shape::rect(point(side * (width / 2.0 - 0.14), 0.0), 0.28, THICKNESS, 0.14)
            };
            body.extend([-1.0, 1.0].map(|side| {
                cap(side).fill(Paint::Rgb(CUISENAIRE[9])).stroke(darker(colour, 0.5), 0.03)
            }));
        }
        body.extend(is_trimmed.then(|| outline.clone().fill(Paint::Shading(Shading::Rod))));
        if burnt {
            body.push(crust(width, f32::from(piece.signum())));
        }
        body.extend(is_trimmed.then(|| outline.stroke(Paint::Ink, 0.035).opacity(0.6)));
        let shown = if burnt && turned_over { -piece } else { piece };
        let text = piece_text(pose.board(), shown);
        let label = Shape::fitted_text(text, if burnt { 0.5 } else { 0.6 }, width - 0.4, 0.0)
            .fill(legible_on(colour));
        Sprite::piece(pose.ids()[place], place, point(0.0, place as f32 + 0.5), body, vec![label])
    }

    fn plate(&self) -> Sprite {
        let (half, g) = (self.widest * 0.57, self.gauge);
        let dish = [
            point(-half + 0.2 * g, 0.2 * g),
            point(half - 0.2 * g, 0.2 * g),
            point(half * 0.72, 0.55 * g),
            point(-half * 0.72, 0.55 * g),
        ];
        let mut body = vec![Shape::shadow(point(0.0, 0.58 * g), point(half * 1.05, 0.26 * g))];
        body.extend(Shape::polygon(dish).solid(0xc9d0de, Shading::Slab, 0.03 * g));
        body.extend(Shape::rect(point(0.0, 0.12 * g), 2.0 * half, 0.22 * g, 0.11 * g).solid(
            0xeef1f7,
            Shading::Slab,
            0.03 * g,
        ));
        Sprite::new("plate", point(0.0, self.count as f32), body)
    }

    /// The spatula under the top `count`, with its blade `inserted` of the way in.
    fn spatula(&self, pose: &Pose, count: usize, inserted: f32) -> Sprite {
        let (g, blade) = (self.gauge, 0.72 * self.widest);
        let edge = self.width(pose.board().pieces()[count - 1]) / 2.0;
        let neck = point(blade + 0.7 * g, -0.5 * g);
        let handle = Shape::line([neck, neck + point(0.22 * self.widest, -0.05 * self.widest)]);
        let steel = Shape::line([ORIGIN, point(blade, 0.0), neck]);
        let body = vec![
            steel.clone().stroke(Paint::Rgb(0x4b5263), 0.24 * g),
            steel.stroke(Paint::Rgb(0xdde3ee), 0.16 * g),
            handle.clone().stroke(darker(WOOD, 0.45), 0.42 * g),
            handle.stroke(Paint::Rgb(WOOD), 0.35 * g),
        ];
        let tip = lerp((edge - 0.9).min(0.12 * self.widest), -0.16 * self.widest, inserted);
        Sprite::new("spatula", point(tip, count as f32), body)
    }

    fn count_at(&self, at: Point) -> Option<usize> {
        let within = at.x.abs() < 0.62 * self.widest && (0.0..self.count as f32).contains(&at.y);
        within.then_some(at.y as usize + 1)
    }
}

/// The charred face: below when `side` is 1, above when it is -1.
fn crust(width: f32, side: f32) -> Shape {
    let (half, face) = (width / 2.0 - 0.07, THICKNESS / 2.0);
    let teeth = ((width / 0.42) as usize).clamp(2, 40) * 2;
    let edge = (0..=teeth).map(|i| {
        point(lerp(half, -half, i as f32 / teeth as f32), if i % 2 == 0 { 0.3 } else { 0.2 })
    });
    let points =
        [point(-half, face), point(half, face)].into_iter().chain(edge).map(|at| at * side);
    Shape::polygon(points).fill(Paint::Rgb(0x241006)).stroke(Paint::Rgb(0xa8500f), 0.035).marking()
}

fn flipped(moves: &[Move], size: usize) -> Option<usize> {
    match moves.first() {
        Some(&Move::Flip(_, count)) if (1..=size).contains(&count) => Some(count),
        _ => None,
    }
}

impl Drawing for Plate {
    fn view(&self) -> Rect {
        let half = 0.62 * self.widest;
        Rect {
            left: -half,
            top: -self.headroom,
            right: half,
            bottom: self.count as f32 + 0.9 * self.gauge,
        }
    }

    fn draw(&self, &Moment { pose, moves, t, preview, marks, .. }: &Moment) -> Vec<Sprite> {
        let lifted = flipped(moves, self.count).unwrap_or(0);
        let previewed = flipped(preview, self.count);
        let mut sprites = vec![self.plate()];
        if let Some(count) = previewed {
            let glow = Shape::rect(ORIGIN, self.widest * 1.08, count as f32 + 0.2, 0.3)
                .fill(ACCENT)
                .opacity(0.16);
            sprites.push(Sprite::new("preview", point(0.0, count as f32 / 2.0 - 0.1), vec![glow]));
        }
        sprites.extend((lifted..self.count).rev().map(|place| self.rod(pose, place, false)));
        let gap = |place: usize| {
            let beside = pose.board().pieces()[place..].iter().take(2);
            let width = beside.map(|&piece| self.width(piece)).fold(0.0, f32::max);
            (point(-width / 2.0, place as f32 + 1.0), point(width, 0.0))
        };
        let (tossed, lying): (Vec<_>, Vec<_>) =
            gaps(pose, marks, gap).into_iter().partition(|&(place, _)| place < lifted);
        sprites.extend(lying.into_iter().map(|(_, mark)| mark));
        sprites.extend(previewed.map(|count| self.spatula(pose, count, 0.0)));
        if lifted > 0 {
            let toss = self.toss(self.pile_width(pose, lifted), lifted, t);
            sprites.extend((0..lifted).rev().map(|place| {
                let mut rod = toss.carry(self.rod(pose, place, toss.angle < -90.0));
                rod.label.retain(|_| self.count <= MOST_TRIMMED || t == 0.0 || t == 1.0);
                rod
            }));
            let inside = tossed.into_iter().filter(|&(place, _)| place + 1 < lifted);
            sprites.extend(inside.map(|(_, mark)| toss.carry(mark)));
            let spatula =
                self.spatula(pose, lifted, ease(phase(t, 0.0, 0.14)) - 1.5 * phase(t, 0.88, 1.0));
            sprites.push(Sprite {
                opacity: phase(t, 0.0, 0.01) - phase(t, 0.9, 1.0),
                ..toss.carry(spatula)
            });
        }
        sprites
    }

    fn seconds(&self, _: &Pose, _: &[Move]) -> f32 {
        1.05
    }

    fn place_at(&self, _: &Pose, at: Point) -> Option<usize> {
        Some(self.count_at(at)? - 1)
    }

    fn tap(&self, _: &Pose, at: Point) -> Option<Motion> {
        Some(play(Move::Flip(End::Top, self.count_at(at)?)))
    }

    fn drag(&self, _: &Pose, from: Point, to: Point, _: Turn) -> Option<Drag> {
        let lifted = (point(to.x, to.y.min(from.y)) - from).length() / (0.55 * self.widest);
        Some(Drag::Playing(
            vec![Move::Flip(End::Top, self.count_at(from)?)],
            (0.1 + lifted).min(0.88),
        ))
    }

    fn key(&self, _: &Pose, aim: Option<Move>, key: Key) -> Option<KeyAction> {
        let aimed = |count: usize| KeyAction::Aim(Move::Flip(End::Top, count.clamp(1, self.count)));
        match (key, aim) {
            (Key::Enter, Some(mv)) => Some(KeyAction::Start(play(mv))),
            (Key::Arrow(Direction::Up), Some(Move::Flip(_, count))) => Some(aimed(count - 1)),
            (Key::Arrow(Direction::Down), Some(Move::Flip(_, count))) => Some(aimed(count + 1)),
            (_, None) => Some(aimed(2)),
            _ => None,
        }
    }

    /// The run of right pancakes from the plate up. Any other will have to move again.
    fn homes(&self, board: &Board) -> Vec<usize> {
        (0..self.count).rev().take_while(|&place| is_as_in_goal(board, place)).collect()
    }

    fn celebration(&self) -> Celebration {
        Celebration::Toss(0.9 * self.headroom)
    }

    fn tip(&self) -> Message {
        message!(tip_pancakes)
    }

    fn keys(&self) -> Message {
        message!(keys_pancakes)
    }
}
