//! A prover that starts on small tables and moves to larger ones when the search runs long.

use alloc::{rc::Rc, vec::Vec};

use super::{
    Outcome, Prover,
    ida::{Ida, Tree},
    tables::{Table, Tables},
};

type Keys<F> = Vec<<<F as Family>::Table as Table>::Key>;

/// One board's choice of tables.
pub(super) trait Family {
    type Table: Table;
    type Tree: Tree;

    /// The tables of each tier, the smallest tier first.
    fn tiers(&self) -> Vec<Keys<Self>>;

    /// The search on a tier's tables, which come in the order of their keys.
    fn tree(&self, tables: Vec<Rc<Self::Table>>) -> Self::Tree;
}

pub(super) struct Tiered<F: Family> {
    family: F,
    /// The tiers above the one in use.
    ahead: Vec<Keys<F>>,
    search: Option<Ida<F::Tree>>,
    searched: u64,
}

impl<F: Family> Tiered<F> {
    pub(super) fn new(family: F) -> Self {
        Self { ahead: family.tiers(), family, search: None, searched: 0 }
    }

    fn take_best_ready_tier(&mut self, tables: &mut Tables) {
        let shelf = F::Table::shelf(tables);
        let ready = |(tier, keys): (usize, &Keys<F>)| {
            Some((tier, keys.iter().map(|key| shelf.get(key)).collect::<Option<_>>()?))
        };
        if let Some((tier, ready)) = self.ahead.iter().enumerate().rev().find_map(ready) {
            self.search = Some(Ida::new(self.family.tree(ready)));
            self.ahead.drain(..=tier);
        }
    }
}

impl<F: Family> Prover for Tiered<F> {
    fn advance(&mut self, tables: &mut Tables, at_least: usize, work: usize) -> Outcome {
        self.take_best_ready_tier(tables);
        let (mut held, mut missing) = (Vec::new(), Vec::new());
        for key in self.ahead.first().into_iter().flatten() {
            match F::Table::shelf(tables).get(key) {
                // Holding the finished tables keeps them from being dropped to make room.
                Some(table) => held.push(table),
                None if missing.contains(&key) => {}
                None => missing.push(key),
            }
        }
        // Rent or buy: build once the search has cost a fair part of what building would.
        let price = missing.iter().map(|key| F::Table::cost(key)).sum::<u64>() / 3;
        if let Some(key) =
            missing.first().filter(|_| self.search.is_none() || self.searched >= price)
        {
            if tables.build::<F::Table>(key, work).is_none() {
                self.ahead.clear();
            }
            return Outcome::Working;
        }
        self.searched += work as u64;
        self.search.as_mut().map_or(Outcome::Spent, |search| search.advance(tables, at_least, work))
    }
}
