//! A board's tiles, goals and slides.

use alloc::{vec, vec::Vec};

use crate::{
    Action, Error, Goal, Move, Piece, limits,
    rules::{Direction, HOLE, IllegalMove, check_same_pieces, hole, sorted_sizes},
    traits::Rules,
};

/// The shape of a sliding-tile board. Cells are numbered row by row.
///
/// ```
/// use permuzzle_engine::rules::{Direction, Grid};
///
/// let grid = Grid::new(4, 3)?;
/// assert_eq!(grid.row_and_column(6), (1, 2));
/// assert_eq!(grid.neighbour(6, Direction::Down), Some(10));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: usize,
    height: usize,
}

impl Grid {
    /// A board of this shape, if its sides are within the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if !limits::TILES_A_SIDE.contains(&width) || !limits::TILES_A_SIDE.contains(&height) {
            return Err(Error::BoardSize);
        }
        Ok(Self { width, height })
    }

    /// How many columns there are.
    pub fn width(self) -> usize {
        self.width
    }

    /// How many rows there are.
    pub fn height(self) -> usize {
        self.height
    }

    /// How many cells there are, the blank's included.
    pub fn cells(self) -> usize {
        self.width * self.height
    }

    pub(super) fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// The number of the cell in a row and a column, all counted from 0.
    pub fn cell(self, row: usize, column: usize) -> usize {
        row * self.width + column
    }

    /// The row and the column of a cell, counted from 0.
    pub fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    /// The next cell in a direction, unless that is off the board.
    pub fn neighbour(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.row_and_column(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.width),
            Direction::Down => (row + 1 < self.height).then(|| cell + self.width),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.width).then(|| cell + 1),
        }
    }

    /// The cells that share a side with this one.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    /// Steps from one cell to another along rows and columns.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let a = self.row_and_column(from);
        let b = self.row_and_column(to);
        a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
    }
}

impl Rules for Grid {
    fn places(self) -> Option<usize> {
        Some(self.cells())
    }

    fn has_hole(self) -> bool {
        true
    }

    fn usual_pieces(self, count: usize) -> Vec<Piece> {
        (0..count as Piece).collect()
    }

    fn check_set(self, pieces: &[Piece]) -> Result<(), Error> {
        check_same_pieces(pieces, &self.usual_pieces(self.cells()), Into::into)
    }

    fn named_goals(self) -> &'static [Goal] {
        &[Goal::Ascending, Goal::Reversed, Goal::BlankFirst, Goal::Spiral]
    }

    fn named_target(self, goal: &Goal, pieces: &[Piece]) -> Vec<Piece> {
        let mut target = sorted_sizes(pieces);
        match goal {
            Goal::Spiral => return spiral(self),
            Goal::BlankFirst => {}
            Goal::Reversed => target[1..].reverse(),
            _ => target.rotate_left(1),
        }
        target
    }

    fn legal_moves(self, pieces: &[Piece]) -> Vec<Move> {
        self.neighbours(hole(pieces)).map(|cell| Move::Tile(pieces[cell])).collect()
    }

    fn action(self, pieces: &[Piece], mv: Move) -> Result<Action, IllegalMove> {
        let Move::Tile(tile) = mv else { return Err(IllegalMove::OtherPuzzle) };
        let from = pieces.iter().position(|&piece| piece == tile && tile != HOLE);
        let from = from.ok_or(IllegalMove::NoSuchTile)?;
        let to = hole(pieces);
        if self.distance(from, to) != 1 {
            return Err(IllegalMove::NotBesideBlank);
        }
        Ok(Action::Slide { from, to })
    }
}

/// The tiles in order clockwise from the top left, with the blank at the spiral's inner end.
fn spiral(grid: Grid) -> Vec<Piece> {
    let clockwise = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
    let mut cells = vec![HOLE; grid.cells()];
    let mut cell = 0;
    let mut heading = 0;
    for tile in 1..grid.cells() {
        cells[cell] = tile as Piece;
        cell = loop {
            match grid.neighbour(cell, clockwise[heading % 4]) {
                Some(next) if cells[next] == HOLE => break next,
                _ => heading += 1,
            }
        };
    }
    cells
}
