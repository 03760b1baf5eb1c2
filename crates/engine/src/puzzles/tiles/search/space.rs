//! A board of any size. Each tile must travel its distance, and of tiles that are in their home
//! line but out of order, some must step aside and back. Tiles that share a number are measured
//! as a group. No slide is counted twice, since each is a slide of one tile.

use alloc::vec::Vec;

use super::groups::{EqualGroup, Measures, weight};
use crate::{
    maths::counting::alike,
    rules::{Board, Grid},
    search::{Code, Space},
    values::{HOLE, Piece, hole, place_of},
};

const BLANK: i16 = -1;
/// Tiles of the next group are one less, and so on.
const FIRST_GROUP: i16 = -2;
const CONFLICT_WEIGHT: u32 = 8;

/// A state is each tile's home, as `16 * row + column`, or else its group; and then the blank's cell.
#[derive(Clone)]
pub(crate) struct TileSpace {
    grid: Grid,
    start: Vec<i16>,
    /// Each cell as `[row, column]`.
    cells: Vec<[i16; 2]>,
    neighbours: Vec<Vec<usize>>,
    groups: Vec<EqualGroup>,
}

fn coordinates(home: i16) -> [i16; 2] {
    [home >> 4, home & 15]
}

impl TileSpace {
    pub(super) fn new(grid: Grid, board: &Board) -> Self {
        let cells: Vec<[i16; 2]> = (0..grid.cells())
            .map(|cell| <[usize; 2]>::from(grid.row_and_column(cell)).map(|i| i as i16))
            .collect();
        let repeated = alike(board).into_iter().flat_map(|alike| alike.kinds);
        let groups =
            Vec::from_iter(repeated.map(|tile| EqualGroup::new(grid, board.target(), tile)));
        let entry = |&tile: &Piece| match groups.iter().position(|group| group.tile == tile) {
            _ if tile == HOLE => BLANK,
            Some(group) => FIRST_GROUP - group as i16,
            None => {
                let [row, column] = cells[place_of(board.target(), tile)];
                16 * row + column
            }
        };
        let mut start = Vec::from_iter(board.pieces().iter().map(entry));
        start.push(hole(board.pieces()) as i16);
        let neighbours = (0..grid.cells()).map(|cell| grid.neighbours(cell).collect()).collect();
        Self { grid, start, cells, neighbours, groups }
    }

    fn distance(&self, home: i16, cell: usize) -> u32 {
        let [row, column] = coordinates(home);
        let at = self.cells[cell];
        u32::from(row.abs_diff(at[0]) + column.abs_diff(at[1]))
    }

    /// How many tiles must leave a row (`axis` 0) or column (1) for the rest to be in order.
    fn conflicts(&self, tile_at: impl Fn(usize) -> i16, axis: usize, line: i16) -> u32 {
        let width = self.grid.width();
        let index = line as usize;
        let is_row = axis == 0;
        let first = if is_row { index * width } else { index };
        let step = if is_row { 1 } else { width };
        let len = if is_row { width } else { self.grid.height() };
        // For each length, a bit marks the lowest home that ends a run in order of that length.
        // So there are as many bits as tiles in the longest run.
        let mut run_ends = 0u32;
        let mut at_home = 0;
        for home in (0..len)
            .map(|i| coordinates(tile_at(first + i * step)))
            .filter(|home| home[0] >= 0 && home[axis] == line)
        {
            let higher = run_ends & (u32::MAX << home[1 - axis]);
            run_ends = (run_ends ^ (higher & higher.wrapping_neg())) | 1 << home[1 - axis];
            at_home += 1;
        }
        at_home - run_ends.count_ones()
    }

    fn all_conflicts(&self, state: &[i16]) -> u32 {
        let lines = (0..self.grid.height())
            .map(|row| (0, row))
            .chain((0..self.grid.width()).map(|column| (1, column)));
        lines.map(|(axis, line)| self.conflicts(|cell| state[cell], axis, line as i16)).sum()
    }

    fn tile_measures(&self, home: i16, cell: usize) -> Measures {
        let distance = self.distance(home, cell);
        Measures { bound: distance, score: weight(distance) }
    }

    /// The measures of a group, with each of its tiles in the cell that `moved` takes it to.
    fn group_measures(
        &self,
        state: &[i16],
        group: i16,
        moved: impl Fn(usize) -> usize,
    ) -> Measures {
        let tiles = (0..self.cells.len()).filter(|&cell| state[cell] == group);
        self.groups[(FIRST_GROUP - group) as usize].measures(tiles.map(moved), &self.cells)
    }

    /// The measures of each tile that has a number of its own, and of each group.
    fn measures<'a>(&'a self, state: &'a [i16]) -> impl Iterator<Item = Measures> + 'a {
        let tiles = (0..self.cells.len()).filter(|&cell| state[cell] >= 0);
        let groups = (0..self.groups.len()).map(|group| FIRST_GROUP - group as i16);
        let tiles = tiles.map(|cell| self.tile_measures(state[cell], cell));
        tiles.chain(groups.map(|group| self.group_measures(state, group, |cell| cell)))
    }

    /// Reports each slide with the measures that it changes, before and after, and the change in
    /// conflicts.
    fn slides(&self, state: &[i16], back: Code, mut report: impl FnMut(Code, [Measures; 2], i32)) {
        let blank = state[self.cells.len()] as usize;
        for &from in self.neighbours[blank].iter().filter(|&&from| from != usize::from(back)) {
            let tile = state[from];
            if tile <= FIRST_GROUP {
                let slid_to = |to| {
                    self.group_measures(state, tile, |cell| if cell == from { to } else { cell })
                };
                report(from as Code, [from, blank].map(slid_to), 0);
                continue;
            }
            // Only the line that the tile leaves or enters can change, and only if it is its own.
            let axis = usize::from(self.cells[from][0] == self.cells[blank][0]);
            let line = coordinates(tile)[axis];
            let mut change = 0;
            if line == self.cells[from][axis] || line == self.cells[blank][axis] {
                let after = |cell| {
                    if cell == blank {
                        tile
                    } else if cell == from {
                        BLANK
                    } else {
                        state[cell]
                    }
                };
                change = self.conflicts(after, axis, line) as i32
                    - self.conflicts(|cell| state[cell], axis, line) as i32;
            }
            report(from as Code, [from, blank].map(|cell| self.tile_measures(tile, cell)), change);
        }
    }
}

impl Space for TileSpace {
    fn start(&self) -> Vec<i16> {
        self.start.clone()
    }

    fn apply(&self, state: &mut [i16], code: Code) -> Code {
        let blank = core::mem::replace(&mut state[self.cells.len()], code as i16);
        state.swap(blank as usize, code.into());
        blank as Code
    }

    fn bound(&mut self, state: &[i16]) -> u32 {
        self.measures(state).map(|it| it.bound).sum::<u32>() + 2 * self.all_conflicts(state)
    }

    fn bounds(&mut self, state: &[i16], bound: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        self.slides(state, back, |code, [before, after], conflicts| {
            report(code, (bound + after.bound - before.bound).wrapping_add_signed(2 * conflicts));
        });
    }

    fn score(&mut self, state: &[i16]) -> u32 {
        self.measures(state).map(|it| it.score).sum::<u32>()
            + CONFLICT_WEIGHT * self.all_conflicts(state)
    }

    fn scores(&mut self, state: &[i16], score: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        self.slides(state, back, |code, [before, after], conflicts| {
            report(
                code,
                (score + after.score - before.score)
                    .wrapping_add_signed(CONFLICT_WEIGHT as i32 * conflicts),
            );
        });
    }

    fn cost(&self) -> usize {
        if self.groups.is_empty() { 100 + self.cells.len() } else { 200 + 6 * self.cells.len() }
    }

    /// A key for a state, since with equal tiles many ways lead to one. Leaving out the move back
    /// is sound, since a shortest solution reaches each of its states at the least depth, and never
    /// goes back.
    fn key(&self, state: &[i16]) -> Option<u128> {
        const BITS: usize = 5;
        let cells = self.cells.len();
        // Each kind of entry gets a number below 32.
        let number = |&entry: &i16| match coordinates(entry) {
            _ if entry < 0 => cells as i16 + BLANK - entry,
            [row, column] => row * self.grid.width() as i16 + column,
        };
        let fits = BITS * cells <= 128 && cells + self.groups.len() < 1 << BITS;
        (fits && !self.groups.is_empty()).then(|| {
            state[..cells].iter().fold(0, |key, entry| key << BITS | number(entry) as u128)
        })
    }

    fn stride(&self) -> usize {
        2
    }
}
