//! A board of any size. Each tile must travel its distance, and of tiles that are in their home
//! line but out of order, some must step aside and back.

use alloc::vec::Vec;

use crate::{
    Board,
    rules::{Grid, hole, homes},
    search::{Code, Space},
};

const BLANK: i16 = -1;
const CONFLICT_WEIGHT: u32 = 8;

/// A state is each tile's home, as `16 * row + column`, then the blank's cell.
#[derive(Clone)]
pub(crate) struct TileSpace {
    grid: Grid,
    start: Vec<i16>,
    /// Each cell as `[row, column]`.
    cells: Vec<[i16; 2]>,
    neighbours: Vec<Vec<usize>>,
}

fn coordinates(home: i16) -> [i16; 2] {
    [home >> 4, home & 15]
}

impl TileSpace {
    pub(super) fn new(grid: Grid, board: &Board) -> Self {
        let cells: Vec<[i16; 2]> = (0..grid.cells())
            .map(|cell| <[usize; 2]>::from(grid.row_and_column(cell)).map(|i| i as i16))
            .collect();
        let blank = hole(board.pieces());
        let mut start: Vec<i16> = homes(board.pieces(), board.target())
            .iter()
            .map(|&home| 16 * cells[home][0] + cells[home][1])
            .collect();
        start[blank] = BLANK;
        start.push(blank as i16);
        let neighbours = (0..grid.cells()).map(|cell| grid.neighbours(cell).collect()).collect();
        Self { grid, start, cells, neighbours }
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

    fn distances<'a>(&'a self, state: &'a [i16]) -> impl Iterator<Item = u32> + 'a {
        (0..self.cells.len())
            .filter(|&cell| state[cell] != BLANK)
            .map(|cell| self.distance(state[cell], cell))
    }

    /// Reports each slide with the tile's distance before and after, and the change in conflicts.
    fn slides(&self, state: &[i16], back: Code, mut report: impl FnMut(Code, [u32; 2], i32)) {
        let blank = state[self.cells.len()] as usize;
        for &from in self.neighbours[blank].iter().filter(|&&from| from != usize::from(back)) {
            let tile = state[from];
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
            report(from as Code, [self.distance(tile, from), self.distance(tile, blank)], change);
        }
    }
}

/// Far tiles count for more, so that none is left stranded among finished ones.
fn weighted(distance: u32) -> u32 {
    distance * (distance + 2)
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
        self.distances(state).sum::<u32>() + 2 * self.all_conflicts(state)
    }

    fn bounds(&mut self, state: &[i16], bound: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        self.slides(state, back, |code, [before, after], conflicts| {
            report(code, (bound + after - before).wrapping_add_signed(2 * conflicts));
        });
    }

    fn score(&mut self, state: &[i16]) -> u32 {
        self.distances(state).map(weighted).sum::<u32>()
            + CONFLICT_WEIGHT * self.all_conflicts(state)
    }

    fn scores(&mut self, state: &[i16], score: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        self.slides(state, back, |code, [before, after], conflicts| {
            report(
                code,
                (score + weighted(after) - weighted(before))
                    .wrapping_add_signed(CONFLICT_WEIGHT as i32 * conflicts),
            );
        });
    }

    fn cost(&self) -> usize {
        100 + self.cells.len()
    }

    fn stride(&self) -> usize {
        2
    }
}
