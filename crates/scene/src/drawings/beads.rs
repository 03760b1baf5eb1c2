//! Beads and a turntable. Round an oval the beads slide; along a line the turntable does.

use alloc::{vec, vec::Vec};

use libm::roundf;
use permuzzle_engine::{
    Board, Move,
    labels::block_letter,
    maths::blocks,
    rules::{Direction, Track, place_of},
    text,
};
use permuzzle_messages::{Message, comma_list, message};

use super::{
    drawing::{Drawing, Moment, in_order_of_id, is_as_in_goal, play},
    oval::Oval,
};
use crate::{
    Drag, Key, KeyAction, Marks, Motion, Point, Pose, Rect, Shape, Sprite, Turn,
    celebration::Celebration,
    free_movement::line_up_beads,
    geometry::{ORIGIN, point, short_way, wrap},
    lettering::{fitted_size, piece_text},
    marks::block_tabs,
    paint::{BLACK, Paint, Shading, WHITE, block_colour, darker, mix},
    shape::Segment,
};

const BEAD: f32 = 0.465;
const GROOVE: f32 = 1.06;
const CASE: u32 = 0x39415c;
const TURNTABLE: u32 = 0x7a5be0;
/// How far from the middle of the track a touch still counts as on a bead.
const REACH: f32 = 0.62;

/// The drawing of a track. It is laid out wide, and stood on end as a whole for a tall space.
pub(super) struct Beads {
    track: Track,
    oval: Option<Oval>,
    tilt: f32,
    has_blocks: bool,
}

impl Beads {
    pub(super) fn new(board: &Board, track: Track, tall: bool) -> Self {
        let has_blocks = board.labels().block_size().is_some();
        let oval = track.is_oval().then(|| Oval::new(track.beads(), track.window()));
        Self { track, oval, tilt: if tall { 90.0 } else { 0.0 }, has_blocks }
    }

    fn count(&self) -> f32 {
        self.track.beads() as f32
    }

    /// The distance from the first bead on the turntable to its middle.
    fn half_window(&self) -> f32 {
        (self.track.window() - 1) as f32 / 2.0
    }

    fn turntable_radius(&self) -> f32 {
        self.half_window() + 0.52
    }

    fn pivot(&self, turn: f32) -> Point {
        if self.oval.is_some() { ORIGIN } else { point(turn + self.half_window(), 0.0) }
    }

    fn centre(&self, place: usize, turn: f32) -> Point {
        self.oval
            .as_ref()
            .map_or(point(place as f32, 0.0), |oval| oval.point_at(place as f32 - turn))
    }

    /// The index nearest a point, fractional and unwrapped, and how far off the track the point is.
    fn locate(&self, at: Point, turn: f32) -> (f32, f32) {
        let at = at.rotated(-self.tilt);
        match &self.oval {
            Some(oval) => {
                let (place, off) = oval.place_near(at);
                (place + turn, off)
            }
            None => (at.x, point(at.x - at.x.clamp(0.0, self.count() - 1.0), at.y).length()),
        }
    }

    fn pivot_offset(&self, pose: &Pose, at: Point) -> Point {
        at.rotated(-self.tilt) - self.pivot(pose.turn[0])
    }

    fn flip_here(&self, pose: &Pose) -> Move {
        Move::Turn(wrap(roundf(pose.turn[0]), self.count()) as usize)
    }

    fn case(&self) -> Sprite {
        let (centre, length, radius) = match &self.oval {
            Some(oval) => (point(0.0, oval.radius), oval.straight, oval.radius),
            None => (point((self.count() - 1.0) / 2.0, 0.0), self.count() - 1.0, 0.0),
        };
        let stadium =
            |centre, radius: f32| Shape::rect(centre, length + 2.0 * radius, 2.0 * radius, radius);
        let below = point(0.0, 0.12).rotated(-self.tilt);
        let mut body = vec![stadium(centre + below, radius + 0.85).fill(darker(CASE, 0.5))];
        if self.oval.is_some() {
            body.push(
                Shape::circle(ORIGIN, self.turntable_radius() + 0.2)
                    .fill(Paint::Rgb(CASE))
                    .stroke(darker(CASE, 0.42), 0.03),
            );
        }
        body.extend(stadium(centre, radius + 0.85).solid(CASE, Shading::Slab, 0.03));
        body.push(stadium(centre, radius + GROOVE / 2.0).fill(darker(CASE, 0.82)));
        if self.oval.is_some() {
            body.extend(stadium(centre, radius - GROOVE / 2.0).solid(CASE, Shading::Slab, 0.02));
        }
        Sprite::new("case", ORIGIN, body)
    }

    fn turntable(&self, at: Point, lit: bool) -> Sprite {
        let radius = self.turntable_radius();
        let colour = if lit { mix(TURNTABLE, 0xffffff, 0.14) } else { TURNTABLE };
        let mut body = vec![Shape::circle(ORIGIN, radius + 0.07).fill(BLACK).opacity(0.3)];
        body.extend(Shape::circle(ORIGIN, radius).solid(colour, Shading::Rod, 0.04));
        let chord = libm::sqrtf(radius * radius - GROOVE * GROOVE / 4.0);
        let (upper, lower) = (point(chord, -GROOVE / 2.0), point(chord, GROOVE / 2.0));
        let groove = [
            Segment::Jump(upper),
            Segment::Arc { to: lower, radius },
            Segment::Line(upper * -1.0),
            Segment::Arc { to: lower * -1.0, radius },
        ];
        body.push(Shape::path(groove).fill(darker(TURNTABLE, 0.66)));
        let (sweep, width) = ((radius + GROOVE / 2.0) / 2.0 + 0.04 * radius, 0.055 * radius);
        for bearing in [0.0, 180.0] {
            let head =
                Shape::chevron(Point::polar(sweep, bearing + 30.0), 0.16 * radius, bearing + 114.0);
            let arrow = [Shape::arc(sweep, bearing - 28.0, bearing + 29.0), head];
            body.extend(
                arrow
                    .map(|part| part.stroke(if lit { WHITE } else { Paint::Rgb(0xd9ceff) }, width)),
            );
        }
        Sprite::new("turntable", at, body)
    }

    fn bead(&self, pose: &Pose, place: usize, at: Point, marks: &Marks) -> Sprite {
        let bead = pose.board().pieces()[place];
        // The colour warms along the goal, so that order shows from across a room.
        let home = place_of(pose.board().target(), bead);
        let block = pose.board().labels().block_of(bead);
        let colour = match (block, marks) {
            (Some(block), _) => block_colour(block),
            (None, Marks::Blocks) => block_colour(blocks::block_of(pose.board(), bead)),
            _ => mix(0xffe95c, 0xff8b4a, home as f32 / (self.count() - 1.0)),
        };
        let body = Shape::circle(ORIGIN, BEAD).solid(colour, Shading::Sphere, 0.02).to_vec();
        let text = piece_text(pose.board(), bead);
        let width = if pose.board().labels().of(bead).is_some() { 0.78 } else { 0.62 };
        let label = match block {
            Some(block) => vec![
                Shape::text(point(0.0, -0.26), 0.27, 0.0, block_letter(block).into()),
                Shape::text(point(0.0, 0.09), fitted_size(&text, 0.44, 0.9 * width), 0.0, text),
            ],
            None => vec![Shape::fitted_text(text, 0.5, width, 0.0)],
        };
        Sprite::piece(pose.ids()[place], place, at, body, label)
    }
}

impl Drawing for Beads {
    fn view(&self) -> Rect {
        // The tabs of blocks may stand out farther than a small turntable.
        let above = (self.turntable_radius() + 0.35).max(if self.has_blocks { 1.8 } else { 0.0 });
        let wide = match &self.oval {
            Some(oval) => {
                let half = oval.straight / 2.0 + oval.radius + 1.05;
                Rect { left: -half, top: -above, right: half, bottom: 2.0 * oval.radius + 1.1 }
            }
            None => Rect { left: -1.0, top: -above, right: self.count(), bottom: above },
        };
        match self.tilt > 0.0 {
            true => {
                Rect { left: -wide.bottom, top: wide.left, right: -wide.top, bottom: wide.right }
            }
            false => wide,
        }
    }

    fn draw(
        &self,
        &Moment { pose, turn: [turn, _], moves, t, preview, marks, .. }: &Moment,
    ) -> Vec<Sprite> {
        let (pivot, angle) = (self.pivot(turn), if moves.is_empty() { 0.0 } else { 180.0 * t });
        let stand = |sprite: Sprite| Sprite {
            at: sprite.at.rotated(self.tilt),
            angle: sprite.angle + self.tilt,
            ..sprite
        };
        let mut sprites = vec![
            stand(self.case()),
            stand(Sprite { angle, ..self.turntable(pivot, !preview.is_empty()) }),
        ];
        let previewed = preview.first().and_then(|&mv| pose.board().action(mv).ok());
        let previewed: Vec<usize> =
            previewed.iter().flat_map(|action| action.moved(self.track.beads())).collect();
        for place in in_order_of_id(pose) {
            let riding = wrap(place as f32 - turn, self.count()) < self.track.window() as f32;
            let at = pivot
                + (self.centre(place, turn) - pivot).rotated(if riding { angle } else { 0.0 });
            let scale = if previewed.contains(&place) { 1.06 } else { 1.0 };
            sprites.push(Sprite { scale, ..self.bead(pose, place, at.rotated(self.tilt), marks) });
        }
        if self.oval.is_none() {
            let turning = (angle != 0.0).then_some(turn..turn + self.track.window() as f32);
            sprites.extend(block_tabs(pose.board(), marks, turning, self.tilt));
        }
        sprites
    }

    fn seconds(&self, _: &Pose, _: &[Move]) -> f32 {
        0.55
    }

    fn place_at(&self, pose: &Pose, at: Point) -> Option<usize> {
        let (index, off) = self.locate(at, pose.turn[0]);
        let index = if self.oval.is_some() {
            wrap(roundf(index), self.count())
        } else {
            roundf(index).clamp(0.0, self.count() - 1.0)
        };
        (off < REACH).then_some(index as usize)
    }

    fn tap(&self, pose: &Pose, at: Point) -> Option<Motion> {
        if self.pivot_offset(pose, at).length() < self.turntable_radius() {
            return Some(play(self.flip_here(pose)));
        }
        // Slide just far enough to get the bead on to the turntable.
        let place = self.place_at(pose, at)? as f32;
        let ways = [place, place - 2.0 * self.half_window()]
            .map(|start| line_up_beads(self.track, pose.turn, start));
        let travel = |turn: Turn| (turn[0] - pose.turn[0]).abs();
        let first_is_nearer = if self.oval.is_some() {
            travel(ways[0]) <= travel(ways[1])
        } else {
            place < pose.turn[0]
        };
        Some(Motion::Turn(ways[usize::from(!first_is_nearer)]))
    }

    fn drag(&self, pose: &Pose, from: Point, to: Point, turn: Turn) -> Option<Drag> {
        let ((held, off), (now, _)) = (self.locate(from, 0.0), self.locate(to, 0.0));
        let grip = self.pivot_offset(pose, from);
        let is_on_turntable = grip.length() < self.turntable_radius();
        // On a line the turntable is the thing that slides, so there it cannot also be twisted.
        if is_on_turntable && off >= REACH && self.oval.is_some() {
            let twist = short_way(self.pivot_offset(pose, to).bearing() - grip.bearing(), 360.0);
            return Some(Drag::Playing(vec![self.flip_here(pose)], twist / 180.0));
        }
        let slid = match self.oval {
            Some(_) => turn[0] + short_way(pose.turn[0] + held - now - turn[0], self.count()),
            None => (pose.turn[0] + now - held).clamp(0.0, (self.track.flips() - 1) as f32),
        };
        (is_on_turntable || off < 2.0 * REACH).then_some(Drag::Turning([slid, 0.0]))
    }

    fn key(&self, pose: &Pose, _: Option<Move>, key: Key) -> Option<KeyAction> {
        let Key::Arrow(direction) = key else {
            return Some(KeyAction::Start(play(self.flip_here(pose))));
        };
        // The arrow moves what can move: the beads on an oval, the turntable on a line.
        let onward = matches!(direction, Direction::Right | Direction::Down) != self.oval.is_some();
        let start = pose.turn[0] + if onward { 1.0 } else { -1.0 };
        Some(KeyAction::Start(Motion::Turn(line_up_beads(self.track, pose.turn, start))))
    }

    fn instruction(&self, pose: &Pose, mv: Move) -> Message {
        let slide = roundf(pose.lined_up(mv)[0] - pose.turn[0]) as i32;
        let way = match (self.oval.is_some(), self.tilt > 0.0, slide > 0) {
            (true, false, true) | (false, false, false) => "left",
            (true, false, false) | (false, false, true) => "right",
            (true, true, true) => "anticlockwise",
            (true, true, false) => "clockwise",
            (false, true, true) => "down",
            (false, true, false) => "up",
        };
        let places = message!(instruction_places, count = slide.abs(), way);
        // A slide can be miscounted, so the beads are named too.
        let beads = text::pieces_moved(pose.board(), mv);
        match slide {
            0 => message!(instruction_turn, beads),
            _ if self.oval.is_some() => message!(instruction_slide_beads, places, beads),
            _ => message!(instruction_slide_turntable, places, beads),
        }
    }

    /// The places whose beads are home. An oval has no fixed places, so there they are the chain
    /// that follows the goal's first bead.
    fn homes(&self, board: &Board) -> Vec<usize> {
        let count = self.track.beads();
        if self.oval.is_none() {
            return (0..count).filter(|&place| is_as_in_goal(board, place)).collect();
        }
        let first = place_of(board.pieces(), board.target()[0]);
        let places = (first..first + count).map(|place| place % count).zip(board.target());
        let chain = places.take_while(|&(place, &bead)| board.pieces()[place] == bead);
        let chain = Vec::from_iter(chain.map(|(place, _)| place));
        if chain.len() > 1 { chain } else { Vec::new() }
    }

    fn celebration(&self) -> Celebration {
        if self.oval.is_some() {
            Celebration::Lap([-self.count(), 0.0])
        } else {
            Celebration::Ripple
        }
    }

    fn tip(&self) -> Message {
        match self.oval {
            Some(_) => message!(tip_oval),
            None => message!(tip_line),
        }
    }

    fn keys(&self) -> Message {
        message!(keys_beads)
    }

    fn within_reach(&self, pose: &Pose, _: Option<Move>) -> Option<Message> {
        let pieces = pose.board().pieces();
        let first = (libm::roundf(pose.turn[0]) as i32).rem_euclid(pieces.len() as i32) as usize;
        let beads = pieces.iter().copied().cycle().skip(first).take(self.track.window());
        Some(message!(
            picture_on_turntable,
            beads = comma_list(beads.map(|bead| pose.board().name_of(bead)))
        ))
    }
}
