//! The mathematics behind the puzzles: what the Explore views, `analyze` and `census` show.
//!
//! [`Census`], [`BreadthFirstSearch`] and [`ParityCheck`] are long work. Each call of their `advance` takes well
//! under a millisecond, and returns whether they are finished.

mod analysis;
pub mod blocks;
mod census;
pub mod counting;
pub(crate) mod flood;
mod graph;
mod invariant;
pub mod pancakes;
mod parity_check;
mod product;
pub mod rim;

pub use analysis::Analysis;
pub use census::{Census, CensusRefusal, Level};
pub use flood::{BreadthFirstEnd, BreadthFirstReport, BreadthFirstSearch};
pub use graph::Graph;
pub use invariant::{Invariant, one_swap_repair};
pub use parity_check::{ParityCheck, ParityTally};
pub use product::Product;

#[expect(deprecated)]
pub use crate::deprecated::{Flood, FloodEnd, FloodReport};
pub use crate::permutation::{Cycle, Permutation};
