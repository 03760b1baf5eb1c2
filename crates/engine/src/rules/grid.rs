//! A board's tiles, goals and slides.

use alloc::{format, string::String, vec, vec::Vec};

use super::kind::Rules;
use crate::values::{
    Action, Direction, Error, Goal, HOLE, IllegalMove, Move, Piece, check_same_pieces, has_repeats,
    hole, invalid, limits, sorted_sizes,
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
            return Err(invalid!(error_board_size));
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
    pub(crate) fn cells(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn transposed(self) -> Self {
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

    /// The move that slides the tile in a cell beside the blank: its number, or its direction if
    /// another tile beside the blank has that number too.
    pub fn slide_from(self, pieces: &[Piece], cell: usize) -> Move {
        let blank = hole(pieces);
        let has_twin = |other: usize| other != cell && pieces[other] == pieces[cell];
        let way = Direction::ALL.into_iter().find(|&way| self.neighbour(cell, way) == Some(blank));
        match way.filter(|_| self.neighbours(blank).any(has_twin)) {
            Some(way) => Move::Slide(way),
            None => Move::Tile(pieces[cell]),
        }
    }

    /// The moves that take the blank along a path of cells, each beside the one before.
    pub fn slides_along(self, pieces: &[Piece], path: &[usize]) -> Vec<Move> {
        let mut pieces = pieces.to_vec();
        let slide = |&cell: &usize| {
            let mv = self.slide_from(&pieces, cell);
            let blank = hole(&pieces);
            pieces.swap(blank, cell);
            mv
        };
        path.iter().map(slide).collect()
    }

    fn tile_beside_blank(self, pieces: &[Piece], tile: Piece) -> Result<usize, IllegalMove> {
        let mut cells = self.neighbours(hole(pieces)).filter(|&cell| pieces[cell] == tile);
        match (cells.next(), cells.next()) {
            (Some(cell), None) => Ok(cell),
            (Some(_), Some(_)) => Err(IllegalMove::EqualTiles),
            _ if tile != HOLE && pieces.contains(&tile) => Err(IllegalMove::NotBesideBlank),
            _ => Err(IllegalMove::NoSuchTile),
        }
    }
}

impl Rules for Grid {
    fn id(self) -> String {
        format!("tiles-{}x{}", self.width(), self.height())
    }

    fn places(self) -> Option<usize> {
        Some(self.cells())
    }

    fn has_hole(self) -> bool {
        true
    }

    fn rows(self) -> usize {
        self.height()
    }

    fn usual_pieces(self, count: usize) -> Vec<Piece> {
        (0..count as Piece).collect()
    }

    fn check_set(self, pieces: &[Piece]) -> Result<(), Error> {
        check_same_pieces(pieces, &self.usual_pieces(self.cells()), Into::into)
    }

    /// A repeat in only one of the two lists is more likely to be a slip.
    fn is_set_by_goal(self, pieces: &[Piece], listed: &[Piece]) -> bool {
        let has_one_blank = pieces.iter().filter(|&&piece| piece == HOLE).count() == 1;
        has_one_blank && has_repeats(pieces) && has_repeats(listed)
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
        self.neighbours(hole(pieces)).map(|cell| self.slide_from(pieces, cell)).collect()
    }

    fn action(self, pieces: &[Piece], mv: Move) -> Result<Action, IllegalMove> {
        let to = hole(pieces);
        let from = match mv {
            Move::Tile(tile) => self.tile_beside_blank(pieces, tile)?,
            Move::Slide(way) => {
                self.neighbour(to, way.opposite()).ok_or(IllegalMove::NoSuchTile)?
            }
            _ => return Err(IllegalMove::OtherPuzzle),
        };
        Ok(Action::Slide { from, to })
    }

    fn inverse(self, mv: Move, action: Action, after: &[Piece]) -> Move {
        if let Action::Slide { to, .. } = action { self.slide_from(after, to) } else { mv }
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
