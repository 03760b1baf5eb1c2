//! Proving a board that has a few equal tiles, as each of the ordinary boards that it could be.
//!
//! A solution takes each tile to some home, so it solves one of those boards. The shortest of their
//! solutions is therefore the shortest of all. They share their tables.

use alloc::{boxed::Box, vec::Vec};

use crate::search::{Prover, SliceResult, Tables};

pub(super) struct EachWay<F> {
    /// Makes the prover for one way to give out the homes.
    prover_for: F,
    ways: Vec<Way>,
    /// The index of the way that is being searched. Only one is at a time, to spare memory.
    current: Option<(usize, Box<dyn Prover>)>,
}

struct Way {
    homes: Vec<usize>,
    at_least: usize,
}

impl<F: Fn(Vec<usize>) -> Box<dyn Prover>> EachWay<F> {
    pub fn new(ways: Vec<Vec<usize>>, prover_for: F) -> Self {
        let ways = ways.into_iter().map(|homes| Way { homes, at_least: 0 }).collect();
        Self { prover_for, ways, current: None }
    }
}

impl<F: Fn(Vec<usize>) -> Box<dyn Prover>> Prover for EachWay<F> {
    fn advance(&mut self, tables: &mut Tables, at_least: usize, work: usize) -> SliceResult {
        let (index, mut prover) = match self.current.take() {
            Some(current) => current,
            None => {
                let open = self.ways.iter().position(|way| way.at_least <= at_least);
                let Some(index) = open else {
                    let lowest = self.ways.iter().map(|way| way.at_least).min();
                    return SliceResult::AtLeast(lowest.unwrap_or(at_least));
                };
                (index, (self.prover_for)(self.ways[index].homes.clone()))
            }
        };
        match prover.advance(tables, at_least, work) {
            SliceResult::AtLeast(length) => self.ways[index].at_least = length,
            SliceResult::Working => self.current = Some((index, prover)),
            found_or_out_of_memory => return found_or_out_of_memory,
        }
        SliceResult::Working
    }
}
