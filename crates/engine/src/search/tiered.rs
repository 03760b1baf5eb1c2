//! A prover that starts on small tables and moves to larger ones when the search runs long.

use alloc::{rc::Rc, vec::Vec};

use super::{
    ida::{Ida, Tree},
    searcher::{Prover, SliceResult},
    tables::{Table, Tables},
};

type Keys<F> = Vec<<<F as TableChoice>::Table as Table>::Key>;

/// One board's choice of tables.
pub(crate) trait TableChoice {
    type Table: Table;
    type Tree: Tree;

    /// The tables of each tier, the smallest tier first.
    fn tiers(&self) -> Vec<Keys<Self>>;

    /// The search on a tier's tables, which come in the order of their keys.
    fn tree(&self, tables: Vec<Rc<Self::Table>>) -> Self::Tree;
}

pub(crate) struct Tiered<F: TableChoice> {
    choice: F,
    /// The tiers above the one in use.
    ahead: Vec<Keys<F>>,
    search: Option<Ida<F::Tree>>,
    searched: u64,
}

impl<F: TableChoice> Tiered<F> {
    pub(crate) fn new(choice: F) -> Self {
        Self { ahead: choice.tiers(), choice, search: None, searched: 0 }
    }

    fn take_best_ready_tier(&mut self, tables: &Tables) {
        let ready = |(tier, keys): (usize, &Keys<F>)| {
            Some((tier, keys.iter().map(|key| tables.get(key)).collect::<Option<_>>()?))
        };
        if let Some((tier, ready)) = self.ahead.iter().enumerate().rev().find_map(ready) {
            self.search = Some(Ida::new(self.choice.tree(ready)));
            self.ahead.drain(..=tier);
        }
    }
}

impl<F: TableChoice> Prover for Tiered<F> {
    fn advance(&mut self, tables: &mut Tables, at_least: usize, work: usize) -> SliceResult {
        self.take_best_ready_tier(tables);
        let mut held = Vec::new();
        let mut missing = Vec::new();
        for key in self.ahead.first().into_iter().flatten() {
            match tables.get::<F::Table>(key) {
                // Holding the finished tables keeps them from being dropped to make room.
                Some(table) => held.push(table),
                None if missing.contains(&key) => {}
                None => missing.push(key),
            }
        }
        // The next tier is built once the search has cost a third of what building it would.
        let worth_building = missing.iter().map(|key| F::Table::cost(key)).sum::<u64>() / 3;
        if let Some(key) =
            missing.first().filter(|_| self.search.is_none() || self.searched >= worth_building)
        {
            if tables.build::<F::Table>(key, work).is_none() {
                self.ahead.clear();
            }
            return SliceResult::Working;
        }
        self.searched += work as u64;
        self.search
            .as_mut()
            .map_or(SliceResult::OutOfMemory, |search| search.advance(tables, at_least, work))
    }
}
