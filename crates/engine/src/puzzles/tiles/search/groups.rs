//! How far the tiles that share a number have to travel, whichever of their homes each ends in.

use alloc::vec::Vec;

use crate::{
    rules::Grid,
    values::{Piece, limits},
};

const LONGEST_SIDE: usize = *limits::TILES_A_SIDE.end();

#[derive(Clone)]
pub(super) struct EqualGroup {
    pub tile: Piece,
    /// For each cell, its distance from the nearest home.
    nearest: Vec<u32>,
    /// How many homes there are in each row, and in each column.
    homes_in_lines: [[i32; LONGEST_SIDE]; 2],
}

/// Two measures of where a group's tiles are. Both are 0 only when all are home.
pub(super) struct Measures {
    pub bound: u32,
    pub score: u32,
}

impl EqualGroup {
    pub fn new(grid: Grid, target: &[Piece], tile: Piece) -> Self {
        let homes = || (0..grid.cells()).filter(|&cell| target[cell] == tile);
        let nearest = |cell| homes().map(|home| grid.distance(cell, home) as u32).min();
        let mut homes_in_lines = [[0; LONGEST_SIDE]; 2];
        for (row, column) in homes().map(|home| grid.row_and_column(home)) {
            homes_in_lines[0][row] += 1;
            homes_in_lines[1][column] += 1;
        }
        Self { tile, nearest: (0..grid.cells()).filter_map(nearest).collect(), homes_in_lines }
    }

    /// `tiles` are the cells that the group's tiles are in, and `lines` each cell's row and column.
    ///
    /// Each tile must go at least as far as its nearest home. Also, if there are k more tiles than
    /// homes on one side of a line between two rows or columns, then k slides must cross that line.
    /// Each slide crosses one line, and so changes the total of those crossings by exactly one: the
    /// number of slides has the same parity as that total.
    pub fn measures(&self, tiles: impl Iterator<Item = usize>, lines: &[[i16; 2]]) -> Measures {
        let mut lacking = self.homes_in_lines;
        let mut to_nearest = 0;
        let mut weighted = 0;
        for cell in tiles {
            let [row, column] = lines[cell];
            lacking[0][row as usize] -= 1;
            lacking[1][column as usize] -= 1;
            to_nearest += self.nearest[cell];
            weighted += weight(self.nearest[cell]);
        }
        let mut crossings = 0;
        for axis in lacking {
            let mut lacking_so_far = 0;
            for in_line in axis {
                lacking_so_far += in_line;
                crossings += lacking_so_far.unsigned_abs();
            }
        }
        let bound = crossings + to_nearest.saturating_sub(crossings).next_multiple_of(2);
        Measures { bound, score: weighted + 2 * crossings }
    }
}

/// Far tiles count for more, so that none is left stranded among finished ones.
pub(super) fn weight(distance: u32) -> u32 {
    distance * (distance + 2)
}
