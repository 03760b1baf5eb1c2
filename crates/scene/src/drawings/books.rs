//! Books on a shelf, with a row of tabs under it for each end.

use alloc::{format, vec, vec::Vec};

use permuzzle_engine::{
    Action, Board, Move, Piece,
    rules::{Direction, End},
};
use permuzzle_messages::{Message, message, t};

use super::{
    drawing::{Drawing, Moment, actions, is_as_in_goal, play},
    sizes::Sizes,
};
use crate::{
    Drag, Key, KeyAction, Motion, Point, Pose, Rect, Shape, Sprite, Turn,
    celebration::Celebration,
    geometry::{ORIGIN, arch, ease, lerp, phase, point},
    lettering::{fitted_size, piece_text, text_width},
    marks::gaps,
    paint::{ACCENT, DARK, GOLD, Paint, Shading, WHITE, WOOD, darker, legible_on, mix, rod_colour},
};

const THICKNESS: f32 = 0.95;
/// The middle of the tabs for the left end, and of those for the right.
const TAB_ROWS: [(End, f32); 2] = [(End::Left, 0.95), (End::Right, 1.75)];

/// The drawing of a shelf. Place 0 stands between x = 0 and 1, on y = 0.
pub(super) struct Shelf {
    count: usize,
    shortest: f32,
    tallest: f32,
    sizes: Sizes,
    has_tabs: bool,
}

impl Shelf {
    pub(super) fn new(board: &Board, has_tabs: bool) -> Self {
        let count = board.pieces().len();
        let tallest = (0.45 * count as f32).max(5.6);
        let shortest = if board.puzzle().is_burnt() { 2.9 } else { 2.0 };
        Self { count, shortest, tallest, sizes: Sizes::of(board), has_tabs }
    }

    fn height(&self, piece: Piece) -> f32 {
        lerp(self.shortest, self.tallest, self.sizes.share(piece))
    }

    fn book(&self, pose: &Pose, place: usize, turned_over: bool, titles: &[&str]) -> Sprite {
        let (piece, titled) = (pose.board().pieces()[place], pose.board().puzzle().is_burnt());
        let (height, cloth) =
            (self.height(piece), mix(rod_colour(piece.unsigned_abs()), 0x5a3a1a, 0.08));
        let ink = if legible_on(cloth) == WHITE { GOLD } else { darker(cloth, 0.68) };
        let outline = Shape::rect(ORIGIN, THICKNESS, height, 0.1);
        let mut body = outline.clone().solid(cloth, Shading::Spine, 0.02).to_vec();
        let band = |y: f32| Shape::rect(point(0.0, y), THICKNESS, 0.06, 0.0).fill(ink);
        body.extend([-1.0, 1.0].map(|end| band(end * (height / 2.0 - 0.2))));
        // A word is too long for the disc, and runs along the spine.
        let word = pose.board().labels().of(piece).filter(|label| text_width(label) > 1.6);
        // Upright, the arrow points up and the title reads downward.
        let (up, middle) = (f32::from(piece.signum()), height / 4.0 + 0.08);
        if titled {
            let tip = if word.is_some() { height / 2.0 - 0.55 } else { middle };
            let arrow = [point(0.0, -0.26), point(0.27, 0.2), point(-0.27, 0.2)];
            body.push(Shape::polygon(arrow.map(|at| (at - point(0.0, tip)) * up)).fill(ink));
        }
        if let Some(word) = word {
            let room = height - if titled { 1.8 } else { 0.6 };
            body.push(Shape::fitted_text(word.into(), 0.52, room, 90.0 * up).fill(ink));
        } else if titled {
            let title = titles[usize::from(piece.unsigned_abs()).saturating_sub(1) % titles.len()];
            let size = fitted_size(title, 0.36, 0.9 * (height / 2.0 - 0.8));
            body.push(
                Shape::text(point(0.0, up * middle), size, 90.0 * up, title.into()).fill(ink),
            );
        }
        body.push(outline.stroke(Paint::Ink, 0.03).opacity(0.5));
        let shown = if titled && turned_over { -piece } else { piece };
        let (paper, ink) = if shown < 0 { (DARK, WHITE) } else { (Paint::Rgb(0xfffaf0), DARK) };
        let disc = [
            Shape::circle(ORIGIN, 0.37).fill(paper).stroke(darker(cloth, 0.4), 0.025),
            Shape::fitted_text(piece_text(pose.board(), shown), 0.48, 0.58, 0.0).fill(ink),
        ];
        let label = if word.is_some() { Vec::new() } else { disc.into() };
        Sprite::piece(
            pose.ids()[place],
            place,
            point(place as f32 + 0.5, -height / 2.0),
            body,
            label,
        )
    }

    /// Pulls the books toward the viewer, swings them half a turn, and stands them back.
    fn swing(
        &self,
        pose: &Pose,
        start: usize,
        len: usize,
        t: f32,
        titles: &[&str],
    ) -> impl Iterator<Item = Sprite> {
        let height = pose.board().pieces()[start..start + len]
            .iter()
            .map(|&piece| self.height(piece))
            .fold(0.0, f32::max);
        let (turned, out) =
            (ease(phase(t, 0.08, 0.92)), ease(phase(t, 0.0, 0.2)) - ease(phase(t, 0.8, 1.0)));
        let angle = turned * if start == 0 { 180.0 } else { -180.0 };
        let view = self.view();
        let size = point(len as f32, height);
        let span = size.size_when_turned(angle);
        let tightest = (view.height().min(view.width()) / size.length()).min(1.0);
        let largest = (view.width() / span.x).min(view.height() / span.y);
        let scale = lerp(1.0, tightest, libm::sqrtf(arch(turned).max(0.0))).min(largest);
        let rest = point(start as f32 + len as f32 / 2.0, -height / 2.0);
        let centre = view.keep_inside(point(rest.x, rest.y - 0.35 * out), span * scale);
        (start..start + len).map(move |place| {
            let book = self.book(pose, place, turned > 0.5, titles);
            // Each book drifts along its spine, so that it lands on the shelf and not above it.
            let offset = point(book.at.x - rest.x, (book.at.y - rest.y) * (1.0 - 2.0 * turned));
            Sprite { at: centre + offset.rotated(angle) * scale, angle, scale, ..book }
        })
    }

    fn shelf(&self) -> Sprite {
        let length = self.count as f32;
        let plank = Shape::rect(point(length / 2.0, 0.21), length + 0.9, 0.38, 0.07);
        Sprite::new("shelf", ORIGIN, plank.solid(WOOD, Shading::Slab, 0.03).to_vec())
    }

    fn tab(&self, end: End, y: f32, place: usize, lit: bool) -> Sprite {
        let mv = self.flip_through(end, place);
        let tab = Shape::rect(ORIGIN, 0.88, 0.68, 0.2);
        let text = format!("{mv}");
        let text = Shape::text(ORIGIN, (1.1 / text.len() as f32).min(0.33), 0.0, text);
        let body = match lit {
            true => vec![tab.fill(ACCENT), text.fill(WHITE)],
            false => vec![tab.fill(Paint::Ink).opacity(0.09), text.fill(Paint::Ink).opacity(0.8)],
        };
        Sprite::new(
            if end == End::Left { "left" } else { "right" },
            point(place as f32 + 0.5, y),
            body,
        )
        .numbered(place)
    }

    /// The flip from an end up to and including the book at `place`.
    fn flip_through(&self, end: End, place: usize) -> Move {
        Move::Flip(end, if end == End::Right { self.count - place } else { place + 1 })
    }

    fn column(&self, at: Point) -> Option<usize> {
        let within =
            (0.0..self.count as f32).contains(&at.x) && (-self.tallest..2.2).contains(&at.y);
        within.then_some(at.x as usize)
    }
}

impl Drawing for Shelf {
    fn view(&self) -> Rect {
        let bottom = if self.has_tabs { 2.25 } else { 0.6 };
        Rect { left: -0.6, top: -1.1 * self.tallest, right: self.count as f32 + 0.6, bottom }
    }

    fn draw(
        &self,
        &Moment { pose, moves, t, preview, marks, language, .. }: &Moment,
    ) -> Vec<Sprite> {
        let window = |moves| match actions(pose, moves).first() {
            Some(&Action::Reverse { start, len, .. }) => start..start + len,
            _ => 0..0,
        };
        let (swung, previewed) = (window(moves), window(preview));
        let titles = t!(language, book_titles);
        let titles = Vec::from_iter(titles.split(' '));
        let mut sprites = vec![self.shelf()];
        for (end, y) in TAB_ROWS.into_iter().filter(|_| self.has_tabs) {
            let is_lit = |place| {
                previewed.contains(&place) && matches!(preview[0], Move::Flip(lit, _) if lit == end)
            };
            sprites.extend((0..self.count).map(|place| self.tab(end, y, place, is_lit(place))));
        }
        if !previewed.is_empty() {
            let (len, height) = (previewed.len() as f32, self.tallest + 0.3);
            let glow = Shape::rect(ORIGIN, len + 0.1, height, 0.2).fill(ACCENT).opacity(0.16);
            sprites.push(Sprite::new(
                "preview",
                point(previewed.start as f32 + len / 2.0, -height / 2.0),
                vec![glow],
            ));
        }
        sprites.extend(
            (0..self.count)
                .filter(|place| !swung.contains(place))
                .map(|place| self.book(pose, place, false, &titles)),
        );
        let gap = |place: usize| {
            let beside = pose.board().pieces()[place..].iter().take(2);
            let height = beside.map(|&piece| self.height(piece)).fold(0.0, f32::max);
            (point(place as f32 + 1.0, -height), point(0.0, height))
        };
        let is_still = |place: usize| !swung.contains(&place) && !swung.contains(&(place + 1));
        sprites.extend(
            gaps(pose, marks, gap).into_iter().filter(|gap| is_still(gap.0)).map(|gap| gap.1),
        );
        if !swung.is_empty() {
            sprites.extend(self.swing(pose, swung.start, swung.len(), t, &titles));
        }
        sprites
    }

    fn seconds(&self, _: &Pose, _: &[Move]) -> f32 {
        0.9
    }

    fn place_at(&self, _: &Pose, at: Point) -> Option<usize> {
        self.column(at).filter(|_| at.y < 0.4)
    }

    fn tap(&self, _: &Pose, at: Point) -> Option<Motion> {
        let place = self.column(at)?;
        let left = if at.y < 0.5 {
            at.x < self.count as f32 / 2.0
        } else {
            at.y < (TAB_ROWS[0].1 + TAB_ROWS[1].1) / 2.0
        };
        Some(play(self.flip_through(if left { End::Left } else { End::Right }, place)))
    }

    fn drag(&self, pose: &Pose, from: Point, to: Point, _: Turn) -> Option<Drag> {
        let mv = self.flip_through(
            if to.x < from.x { End::Left } else { End::Right },
            self.place_at(pose, from)?,
        );
        let Move::Flip(_, len) = mv else { return None };
        Some(Drag::Playing(
            vec![mv],
            ((to.x - from.x).abs() / (0.8 * len as f32).max(1.4)).min(0.95),
        ))
    }

    fn key(&self, _: &Pose, aim: Option<Move>, key: Key) -> Option<KeyAction> {
        let Some(mv @ Move::Flip(end, count)) = aim else {
            return Some(KeyAction::Aim(self.flip_through(End::Left, 1.min(self.count - 1))));
        };
        let place = if end == End::Right { self.count - count } else { count - 1 };
        let (end, place) = match key {
            Key::Enter => return Some(KeyAction::Start(play(mv))),
            Key::Arrow(Direction::Left) => (end, place.saturating_sub(1)),
            Key::Arrow(Direction::Right) => (end, (place + 1).min(self.count - 1)),
            Key::Arrow(Direction::Up) => (End::Left, place),
            Key::Arrow(Direction::Down) => (End::Right, place),
        };
        Some(KeyAction::Aim(self.flip_through(end, place)))
    }

    /// The runs of right books at either end. Any other book may have to move again.
    fn homes(&self, board: &Board) -> Vec<usize> {
        let is_right = |&place: &usize| is_as_in_goal(board, place);
        let from_left = (0..self.count).take_while(is_right);
        from_left.chain((0..self.count).rev().take_while(is_right)).collect()
    }

    fn centre_in_place_of(&self, piece: &Sprite, other: &Sprite) -> Point {
        point(other.at.x, piece.at.y)
    }

    fn celebration(&self) -> Celebration {
        Celebration::Hop(0.09 * self.tallest)
    }

    fn tip(&self) -> Message {
        message!(tip_books)
    }

    fn keys(&self) -> Message {
        message!(keys_books)
    }
}
