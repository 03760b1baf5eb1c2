use super::{Action, HOLE, IllegalMove, hole};
use crate::{Error, Piece, limits};

/// The shape of a sliding-tile board. Cells are numbered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Grid {
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if !limits::TILES_A_SIDE.contains(&width) || !limits::TILES_A_SIDE.contains(&height) {
            return Err(Error::BoardSize);
        }
        Ok(Self { width, height })
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.width + column
    }

    pub fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.width),
            Direction::Down => (row + 1 < self.height).then(|| cell + self.width),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.width).then(|| cell + 1),
        }
    }

    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// Steps from one cell to another along rows and columns.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (a, b) = (self.row_and_column(from), self.row_and_column(to));
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }

    pub(crate) fn action(self, pieces: &[Piece], tile: Piece) -> Result<Action, IllegalMove> {
        let from = pieces.iter().position(|&piece| piece == tile && tile != HOLE);
        let (from, to) = (from.ok_or(IllegalMove::NoSuchTile)?, hole(pieces));
        if self.distance(from, to) != 1 {
            return Err(IllegalMove::NotBesideBlank);
        }
        Ok(Action::Slide { from, to })
    }
}
