//! Red and ivory tiles in a wooden tray.

use alloc::{vec, vec::Vec};

use permuzzle_engine::{
    Board, Move, Piece,
    maths::counting::alike,
    rules::{Direction, Grid, HOLE, hole, place_of},
};
use permuzzle_messages::{Message, message};

use super::drawing::{Drawing, Moment, actions, in_order_of_id, play, slid_to};
use crate::{
    Drag, Key, KeyAction, Motion, Point, Pose, Rect, Shape, Sprite, Turn,
    celebration::Celebration,
    geometry::{ORIGIN, point},
    lettering::piece_text,
    paint::{DARK, GOLD, Paint, Shading, WHITE, WOOD, block_colour, darker},
};

const RED: u32 = 0xc4342d;
const IVORY: u32 = 0xfaf1dc;

/// The drawing of a board of tiles. Cell 0 lies between 0 and 1 in x and y.
pub(super) struct Tiles {
    grid: Grid,
    /// The numbers that are on more than one tile.
    repeated: Vec<Piece>,
}

impl Tiles {
    pub(super) fn new(board: &Board, grid: Grid) -> Self {
        Self { grid, repeated: alike(board).into_iter().flat_map(|alike| alike.kinds).collect() }
    }

    fn size(&self) -> Point {
        point(self.grid.width() as f32, self.grid.height() as f32)
    }

    fn centre(&self, cell: usize) -> Point {
        let (row, column) = self.grid.row_and_column(cell);
        point(column as f32 + 0.5, row as f32 + 0.5)
    }

    fn tray(&self) -> Sprite {
        let size = self.size();
        let frame = |drop: f32| Shape::rect(point(0.0, drop), size.x + 0.5, size.y + 0.5, 0.3);
        let mut body = vec![frame(0.07).fill(darker(WOOD, 0.45))];
        body.extend(frame(0.0).solid(WOOD, Shading::Slab, 0.015));
        body.push(Shape::rect(ORIGIN, size.x + 0.08, size.y + 0.08, 0.15).fill(darker(WOOD, 0.7)));
        Sprite::new("tray", size * 0.5, body)
    }

    /// Distinct tiles make a chequerboard once they are home. On a board with equal tiles, each
    /// set of those has a colour, and the rest have none.
    fn colour_and_ink(&self, pose: &Pose, tile: Piece) -> (u32, Paint) {
        let home = place_of(pose.board().target(), tile);
        match self.repeated.iter().position(|&other| other == tile) {
            Some(set) => (block_colour(set), DARK),
            None if self.repeated.is_empty() && self.grid.distance(0, home).is_multiple_of(2) => {
                (RED, Paint::Rgb(IVORY))
            }
            None => (IVORY, darker(RED, 0.2)),
        }
    }

    fn tile(&self, pose: &Pose, cell: usize, at: Point) -> Sprite {
        let tile = pose.board().pieces()[cell];
        let (colour, ink) = self.colour_and_ink(pose, tile);
        let mut body = vec![Shape::rect(ORIGIN, 0.95, 0.95, 0.13).fill(darker(colour, 0.33))];
        body.extend(Shape::rect(point(0.0, -0.025), 0.94, 0.89, 0.125).solid(
            colour,
            Shading::Slab,
            0.006,
        ));
        let text = piece_text(pose.board(), tile);
        // A label may be a word, and so takes the room of the ring.
        let text = if pose.board().labels().of(tile).is_some() {
            Shape::fitted_text(text, 0.56, 0.8, 0.0)
        } else {
            let ring = if colour == RED { GOLD } else { ink };
            body.push(Shape::circle(ORIGIN, 0.34).stroke(ring, 0.014).opacity(0.45));
            Shape::fitted_text(text, 0.42, 0.56, 0.0)
        };
        Sprite::piece(pose.ids()[cell], cell, at, body, vec![text.fill(ink)])
    }

    /// The slides that bring the blank to a cell in its row or column, nearest tile first.
    fn run_to(&self, pose: &Pose, cell: usize) -> Option<Vec<Move>> {
        let pieces = pose.board().pieces();
        Direction::ALL.into_iter().find_map(|direction| {
            let line: Vec<usize> = core::iter::successors(Some(hole(pieces)), |&at| {
                self.grid.neighbour(at, direction)
            })
            .skip(1)
            .collect();
            let last = line.iter().position(|&at| at == cell)?;
            Some(self.grid.slides_along(pieces, &line[..=last]))
        })
    }
}

impl Drawing for Tiles {
    fn view(&self) -> Rect {
        Rect::around(self.size() * 0.5, self.size().x + 0.7, self.size().y + 0.7)
    }

    fn draw(&self, &Moment { pose, moves, t, preview, .. }: &Moment) -> Vec<Sprite> {
        let (pieces, slides, previewed) =
            (pose.board().pieces(), actions(pose, moves), actions(pose, preview));
        let mut sprites = vec![self.tray()];
        let blank = hole(pieces);
        if let Some(from) =
            self.grid.neighbours(blank).find(|&from| slid_to(&previewed, from) == Some(blank))
        {
            let way = self.centre(blank) - self.centre(from);
            let arrow =
                Shape::chevron(way * 0.1, 0.26, way.bearing()).stroke(WHITE, 0.08).opacity(0.75);
            sprites.push(Sprite::new("preview", self.centre(blank), vec![arrow]));
        }
        for cell in in_order_of_id(pose).filter(|&cell| pieces[cell] != HOLE) {
            let toward = |slides, share| {
                slid_to(slides, cell).map(|to| (self.centre(to) - self.centre(cell)) * share)
            };
            let shift = toward(&slides, t).or(toward(&previewed, 0.04)).unwrap_or(ORIGIN);
            sprites.push(self.tile(pose, cell, self.centre(cell) + shift));
        }
        sprites
    }

    fn seconds(&self, _: &Pose, _: &[Move]) -> f32 {
        0.17
    }

    fn place_at(&self, _: &Pose, at: Point) -> Option<usize> {
        let within = (0.0..self.size().x).contains(&at.x) && (0.0..self.size().y).contains(&at.y);
        within.then(|| self.grid.cell(at.y as usize, at.x as usize))
    }

    fn tap(&self, pose: &Pose, at: Point) -> Option<Motion> {
        self.run_to(pose, self.place_at(pose, at)?).map(Motion::Play)
    }

    fn drag(&self, pose: &Pose, from: Point, to: Point, _: Turn) -> Option<Drag> {
        let cell = self.place_at(pose, from)?;
        let run = self.run_to(pose, cell)?;
        let way = (self.centre(hole(pose.board().pieces())) - self.centre(cell))
            * (1.0 / run.len() as f32);
        Some(Drag::Playing(run, (to - from).share_of(way)))
    }

    fn key(&self, pose: &Pose, _: Option<Move>, key: Key) -> Option<KeyAction> {
        let Key::Arrow(direction) = key else { return None };
        let pieces = pose.board().pieces();
        let from = self.grid.neighbour(hole(pieces), direction.opposite())?;
        Some(KeyAction::Start(play(self.grid.slide_from(pieces, from))))
    }

    fn hole(&self, pose: &Pose) -> Option<Sprite> {
        let at = self.centre(hole(pose.board().pieces()));
        Some(Sprite::new("hole", at, vec![Shape::rect(ORIGIN, 0.95, 0.95, 0.13)]))
    }

    fn celebration(&self) -> Celebration {
        Celebration::Pirouette
    }

    fn tip(&self) -> Message {
        message!(tip_tiles)
    }

    fn keys(&self) -> Message {
        message!(keys_tiles)
    }
}
