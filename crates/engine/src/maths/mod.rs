//! The mathematics behind the puzzles: what the Explore views, `analyze` and `census` show.
//!
//! [`Census`], [`BreadthFirstSearch`] and [`ParityCheck`] can take a long time, so they work in
//! slices. Each call of their `advance` takes well under a millisecond, and returns whether they
//! are finished.

mod analysis;
mod arrangements;
mod census;
pub(crate) mod combinations;
mod graph;
mod parity_check;
mod permutation;
mod product;

pub use analysis::Analysis;
pub use census::{Census, CensusRefusal, Level};
pub use graph::Graph;
pub use parity_check::{ParityCheck, ParityTally};
pub use permutation::{Cycle, Permutation};
pub use product::Product;

pub use crate::puzzles::{
    backspin::rim,
    beads::{
        blocks,
        breadth_first::{BreadthFirstEnd, BreadthFirstReport, BreadthFirstSearch},
    },
    stack::pancakes,
    tiles::invariant::{Invariant, one_swap_repair},
};

/// How many positions there are, and how many of them can reach the goal.
pub mod counting {
    pub use super::arrangements::{
        Alike, alike, arrangements, has_impossible_positions, reachable,
    };
    pub use crate::puzzles::beads::counting::one_in;
}
