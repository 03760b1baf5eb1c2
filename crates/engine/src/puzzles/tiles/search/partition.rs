//! Dividing a board's tiles into groups. Compact groups see most of each other's conflicts.

use alloc::vec::Vec;

use super::database::Group;
use crate::{rules::Grid, values::Direction};

/// The most tiles in a group, for each tier of tables.
pub(super) fn group_sizes(grid: Grid) -> &'static [usize] {
    match grid.cells() {
        ..=9 => &[4],
        10..=12 => &[4, 6],
        13..=16 => &[4, 6, 7],
        _ => &[3, 5, 6],
    }
}

/// Groups of at most `size` that cover every cell but the blank's home.
pub(super) fn groups(grid: Grid, blank_home: usize, size: usize) -> Vec<Group> {
    let mut labels = chosen_layout(grid, size).map_or_else(
        || in_bands(grid, size),
        |rows| rows.bytes().filter(|&label| label != b' ').collect(),
    );
    // Layouts have the blank last. Sliding it home shifts a few labels by one cell.
    let mut blank = grid.cells() - 1;
    while blank != blank_home {
        let way = if blank % grid.width() == blank_home % grid.width() {
            Direction::Up
        } else {
            Direction::Left
        };
        let next = grid.neighbour(blank, way).unwrap_or(blank_home);
        labels.swap(core::mem::replace(&mut blank, next), next);
    }
    let homes = |label| {
        (0..grid.cells())
            .filter(|&cell| labels[cell] == label)
            .fold(0, |homes, cell| homes | 1 << cell)
    };
    (b'a'..=b'h')
        .map(homes)
        .filter(|&homes| homes != 0)
        .map(|homes| Group { grid, homes, blank_home })
        .collect()
}

/// Layouts for the common squares. Those for 4x4 were chosen by hill-climbing on random boards.
fn chosen_layout(grid: Grid, size: usize) -> Option<&'static str> {
    match (grid.width(), grid.height(), size) {
        (4, 4, 6) => Some("cccb aabb aabb aab."),
        (4, 4, 7) => Some("aaac aaaa bbbb bbb."),
        (5, 5, 5) => Some("aaabb aabbb ccddd cceed ceed."),
        (5, 5, 6) => Some("aaabb aaabb cccbb cdddd ccdd."),
        _ => None,
    }
}

/// Runs along bands two rows deep, there and back, and cuts the run into even groups.
fn in_bands(grid: Grid, size: usize) -> Vec<u8> {
    let tiles = grid.cells() - 1;
    let mut run: Vec<usize> = (0..tiles).collect();
    run.sort_by_key(|&cell| {
        let (row, column) = grid.row_and_column(cell);
        (row / 2, if row / 2 % 2 == 0 { column } else { grid.width() - column }, row)
    });
    let mut labels = alloc::vec![b'.'; grid.cells()];
    for (nth, cell) in run.into_iter().enumerate() {
        labels[cell] = b'a' + (nth / size) as u8;
    }
    labels
}
