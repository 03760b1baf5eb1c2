//! Sliding tiles: additive pattern databases up to 25 cells, distances and conflicts beyond.

mod additive;
mod database;
mod partition;
mod placements;
mod tray;

use alloc::boxed::Box;

use self::additive::Views;
pub(super) use self::{database::Database, tray::Tray};
use super::{Plan, Prover, tiered::Tiered};
use crate::{Board, rules::Grid};

#[inline]
pub(super) fn plan(grid: Grid, board: &Board) -> Plan {
    let tuned: Option<Box<dyn Prover>> = match grid.cells() {
        ..=16 => Some(Box::new(Tiered::new(Views::<u64, 4>::new(grid, board)))),
        17..=25 => Some(Box::new(Tiered::new(Views::<u128, 8>::new(grid, board)))),
        _ => None,
    };
    Plan::over(Tray::new(grid, board), tuned, grid.cells() <= 16)
}
