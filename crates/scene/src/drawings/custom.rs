//! A custom puzzle, drawn plainly: a ball at each place, and under them a button for each move.

use alloc::{string::ToString, vec, vec::Vec};

use permuzzle_engine::{
    Action, Board, Move,
    rules::{Custom, Direction},
};
use permuzzle_messages::{Message, message};

use super::drawing::{Drawing, Moment, actions, in_order_of_id, play};
use crate::{
    Drag, Key, KeyAction, Motion, Point, Pose, Rect, Shape, Sprite, Turn,
    geometry::{ORIGIN, point},
    lettering::piece_text,
    paint::{ACCENT, DARK, Paint, Shading, WHITE, block_colour},
};

pub(super) struct Plain {
    places: Vec<Point>,
    /// Whether the places are round a circle, and so have to be numbered.
    is_numbered: bool,
    buttons: Vec<Move>,
    /// The space that the balls take.
    board: Rect,
    /// The width and height of a button's cell, and how many cells a row has.
    cell: Point,
    columns: usize,
}

impl Plain {
    pub(super) fn new(board: &Board, custom: &Custom, has_buttons: bool) -> Self {
        let count = board.pieces().len();
        let radius = (0.19 * count as f32).max(1.4);
        let place = |place: usize| match custom.layout() {
            Some(layout) => point(layout[place][0].into(), layout[place][1].into()) * 0.01,
            None => Point::polar(radius, 360.0 * place as f32 / count as f32),
        };
        let places = Vec::from_iter((0..count).map(place));
        let taken = places.iter().fold(Rect::around(ORIGIN, 3.0, 0.0), |rect, at| Rect {
            left: rect.left.min(at.x - 0.7),
            top: rect.top.min(at.y - 0.7),
            right: rect.right.max(at.x + 0.7),
            bottom: rect.bottom.max(at.y + 0.7),
        });
        let buttons = if has_buttons { board.legal_moves() } else { Vec::new() };
        let columns = buttons.len().clamp(4, 6.max(buttons.len().isqrt()));
        let cell = point(1.0, 0.7) * (taken.width() / columns as f32);
        Self {
            places,
            is_numbered: custom.layout().is_none(),
            buttons,
            board: taken,
            cell,
            columns,
        }
    }

    /// The centre of a button. A row that is not full is centred.
    fn button_at(&self, index: usize) -> Point {
        let (row, column) = (index / self.columns, index % self.columns);
        let in_row = self.columns.min(self.buttons.len() - row * self.columns);
        let across = column as f32 - (in_row - 1) as f32 / 2.0;
        point(
            self.board.centre().x + across * self.cell.x,
            self.board.bottom + (row as f32 + 0.5) * self.cell.y,
        )
    }
}

impl Drawing for Plain {
    fn view(&self) -> Rect {
        let rows = self.buttons.len().div_ceil(self.columns);
        Rect { bottom: self.board.bottom + rows as f32 * self.cell.y, ..self.board }
    }

    fn draw(&self, &Moment { pose, moves, t, preview, .. }: &Moment) -> Vec<Sprite> {
        let board = pose.board();
        let number = |(place, &at): (usize, &Point)| {
            Shape::text(at * (1.0 - 0.75 / at.length()), 0.28, 0.0, (place + 1).to_string())
                .fill(Paint::Ink)
        };
        let numbers = self.places.iter().enumerate().filter(|_| self.is_numbered).map(number);
        let mut sprites = vec![Sprite::new("numbers", ORIGIN, numbers.collect())];
        for (index, mv) in self.buttons.iter().enumerate() {
            let Point { x: width, y: height } = self.cell * 0.86;
            let is_lit = moves.contains(mv) || preview.contains(mv);
            let (fill, ink) = if is_lit { (ACCENT, WHITE) } else { (Paint::Rgb(0xe9e6ff), DARK) };
            let body = vec![
                Shape::rect(ORIGIN, width, height, 0.2 * height)
                    .fill(fill)
                    .stroke(ACCENT, 0.03 * height),
                Shape::fitted_text(mv.to_string(), 0.5 * height, 0.85 * width, 0.0).fill(ink),
            ];
            sprites.push(Sprite::new("button", self.button_at(index), body).numbered(index));
        }
        let (sizes, action) = (board.sizes(), actions(pose, moves).pop());
        for place in in_order_of_id(pose) {
            let to = if let Some(Action::Permute(map)) = action {
                map.of(place as u8).into()
            } else {
                place
            };
            let at = self.places[place] + (self.places[to] - self.places[place]) * t;
            // Equal pieces are told apart from the others by their colour.
            let piece = board.pieces()[place];
            let kind = sizes.binary_search(&piece).ok().filter(|_| sizes.len() < self.places.len());
            let body = Shape::circle(ORIGIN, 0.49).solid(
                block_colour(kind.unwrap_or(1)),
                Shading::Sphere,
                0.015,
            );
            let label = Shape::fitted_text(piece_text(board, piece), 0.46, 0.76, 0.0);
            sprites.push(Sprite::piece(pose.ids()[place], place, at, body.into(), vec![label]));
        }
        sprites
    }

    fn seconds(&self, _: &Pose, _: &[Move]) -> f32 {
        0.3
    }

    fn place_at(&self, _: &Pose, at: Point) -> Option<usize> {
        self.places.iter().position(|&place| (place - at).length() < 0.5)
    }

    fn tap(&self, _: &Pose, at: Point) -> Option<Motion> {
        let is_hit = |&index: &usize| {
            let offset = at - self.button_at(index);
            2.0 * offset.x.abs() < self.cell.x && 2.0 * offset.y.abs() < self.cell.y
        };
        (0..self.buttons.len()).find(is_hit).map(|index| play(self.buttons[index]))
    }

    fn drag(&self, _: &Pose, _: Point, _: Point, _: Turn) -> Option<Drag> {
        None
    }

    fn key(&self, _: &Pose, aim: Option<Move>, key: Key) -> Option<KeyAction> {
        let count = self.buttons.len();
        let index = self.buttons.iter().position(|&mv| Some(mv) == aim);
        let next = match (key, index) {
            (Key::Enter, Some(index)) => return Some(KeyAction::Start(play(self.buttons[index]))),
            (Key::Arrow(Direction::Left | Direction::Up), Some(index)) => {
                (index + count - 1) % count
            }
            (_, index) => index.map_or(0, |index| (index + 1) % count),
        };
        self.buttons.get(next).copied().map(KeyAction::Aim)
    }

    fn tip(&self) -> Message {
        message!(tip_custom)
    }

    fn keys(&self) -> Message {
        message!(keys_custom)
    }
}
