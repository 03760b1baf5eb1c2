//! Another thread's or worker's share of a proof.

use alloc::boxed::Box;

use super::experts;
use crate::{
    rules::Board,
    search::{Portion, Prover, SLICE, Tables},
};

/// Searches the portions of one [`Job`](crate::Job). It remembers what it has searched, so all that
/// it returns must go back to that job, and it must not be used for another.
pub struct Helper(Option<Box<dyn Prover>>);

impl Helper {
    #[inline]
    pub fn new(board: &Board) -> Self {
        Self(experts::searchers(board).prover)
    }

    /// Searches until the portion is done or `clock` passes `pause`, and returns what is left of it.
    #[inline]
    pub fn search(
        &mut self,
        portion: Portion,
        tables: &mut Tables,
        mut clock: impl FnMut() -> f64,
        pause: f64,
    ) -> Portion {
        let Some(prover) = &mut self.0 else { return portion };
        prover.help(portion, tables, SLICE, &mut || clock() >= pause)
    }
}
