//! Walking one tile, or a few, to chosen cells by steering the blank round them.

use alloc::vec::Vec;

use crate::{
    rules::Grid,
    values::{Direction, Piece, hole, shortest_path},
};

/// A position, and the cells of it that the blank stays out of.
#[derive(Clone, Copy)]
pub(super) struct Walks<'a> {
    pub grid: Grid,
    pub pieces: &'a [Piece],
    pub locked: &'a [usize],
}

impl Walks<'_> {
    /// The blank's shortest path that slides the tiles in the cells `from` to `cells`, and keeps
    /// them where `may_enter` allows.
    pub fn shortest<const N: usize>(
        self,
        from: [usize; N],
        cells: [usize; N],
        may_enter: impl Fn(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let start = (from, hole(self.pieces));
        let is_open =
            Vec::from_iter((0..self.grid.cells()).map(|cell| !self.locked.contains(&cell)));
        let is_open = &is_open;
        let may_enter = &may_enter;
        let slides = |&(at, blank): &([usize; N], usize)| {
            let free =
                move |next: &usize| is_open[*next] && (!at.contains(next) || may_enter(blank));
            let slid =
                move |next| (next, (at.map(|cell| if cell == next { blank } else { cell }), next));
            self.grid.neighbours(blank).filter(free).map(slid)
        };
        shortest_path(start, slides, |(at, _)| *at == cells)
    }
}

/// The cell of the tile that has this home.
pub(super) fn cell_of(homes: &[usize], home: usize) -> usize {
    homes.iter().position(|&other| other == home).expect("every home has its tile")
}

/// Rearranges anything that is kept by cell, as the blank walks along a path.
pub(super) fn follow<T>(items: &mut [T], mut blank: usize, path: &[usize]) {
    for &next in path {
        items.swap(blank, next);
        blank = next;
    }
}

/// The last two cells of a row or a column, which have to be filled together.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub first: usize,
    /// The step from the first cell to the second, which is a corner.
    pub along: usize,
    /// The step toward the rest of the board.
    pub inward: usize,
}

impl Pair {
    pub fn cells(self) -> [usize; 2] {
        [self.first, self.first + self.along]
    }

    /// Whether a cell is one of the two, or fewer than `depth` steps inward from them.
    pub fn is_within(self, depth: usize, cell: usize) -> bool {
        (0..depth).any(|steps| self.cells().iter().any(|end| end + steps * self.inward == cell))
    }
}

/// The goal with its blank walked to the last cell, and the path by which it walks back.
/// Rows are locked as they are finished, which cannot be done to a row that holds the blank.
pub(super) fn with_blank_last(grid: Grid, goal: &[Piece]) -> (Vec<Piece>, Vec<usize>) {
    let mut target = goal.to_vec();
    let mut way_back = Vec::new();
    let mut blank = hole(goal);
    while let Some(next) =
        grid.neighbour(blank, Direction::Down).or(grid.neighbour(blank, Direction::Right))
    {
        way_back.insert(0, blank);
        target.swap(blank, next);
        blank = next;
    }
    (target, way_back)
}
