//! Boards on which some tiles have the same number.
//!
//! Give each tile a home of its own, and the board is an ordinary one, of one parity or the other.
//! Exchanging the homes of two equal tiles changes that parity. So every such board can be solved,
//! but only half of the ways to give out the homes will do.

use alloc::{vec, vec::Vec};

use super::solvability::Parity;
use crate::{
    rules::Grid,
    values::{Piece, hole},
};

/// A tile that is already on its way to a cell, and so should keep that home.
#[derive(Clone, Copy)]
pub(crate) struct Underway {
    pub cell: usize,
    pub home: usize,
}

/// For each cell, the home of its tile, such that a solvable board can be solved that way. `target`
/// has its blank last. In the order in which the method fills them, each cell takes the nearest
/// tile that suits it, except that the last choice of all has to set the parity right.
pub(crate) fn choose_homes(
    grid: Grid,
    pieces: &[Piece],
    target: &[Piece],
    underway: &[Underway],
) -> Vec<usize> {
    let order = filling_order(grid);
    let mut homes = vec![0; grid.cells()];
    let mut chosen: Vec<usize> = Vec::new();
    for &home in &order {
        let suits = |cell: &usize| pieces[*cell] == target[home] && !chosen.contains(cell);
        let is_underway = |cell| underway.iter().any(|tile| (tile.cell, tile.home) == (cell, home));
        let cell = (0..grid.cells())
            .filter(suits)
            .min_by_key(|&cell| (!is_underway(cell), grid.distance(cell, home)))
            .expect("the goal has the same tiles");
        homes[cell] = home;
        chosen.push(cell);
    }
    if !Parity::of_homes(grid, &homes, hole(pieces)).agrees() {
        let with_later_twin = |(index, &cell): (usize, &usize)| {
            let twin = chosen[index + 1..].iter().find(|&&later| pieces[later] == pieces[cell])?;
            Some((cell, *twin))
        };
        let (cell, twin) = (chosen.iter().enumerate().rev().find_map(with_later_twin))
            .expect("a board of distinct tiles is only solved if its parities agree");
        homes.swap(cell, twin);
    }
    homes
}

/// Row by row, then the last two rows column by column, and then the last square.
fn filling_order(grid: Grid) -> Vec<usize> {
    let last_rows = grid.cell(grid.height() - 2, 0);
    let columns = (last_rows..last_rows + grid.width()).flat_map(|top| [top, top + grid.width()]);
    (0..last_rows).chain(columns).collect()
}

/// Every way to give out the homes that can be solved, unless there are more than `most`.
pub(crate) fn solvable_homes(
    grid: Grid,
    pieces: &[Piece],
    target: &[Piece],
    most: usize,
) -> Option<Vec<Vec<usize>>> {
    let mut ways = vec![Vec::new()];
    for &tile in pieces {
        let mut longer = Vec::new();
        for way in &ways {
            let free =
                (0..target.len()).filter(|home| target[*home] == tile && !way.contains(home));
            longer.extend(free.map(|home| [&way[..], &[home]].concat()));
        }
        ways = Some(longer).filter(|ways| ways.len() <= 2 * most)?;
    }
    ways.retain(|homes| Parity::of_homes(grid, homes, hole(pieces)).agrees());
    Some(ways)
}
