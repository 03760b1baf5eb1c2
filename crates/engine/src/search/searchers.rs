//! The pair of searches that work on one board.

use alloc::boxed::Box;

use super::{
    beam::Beam,
    ida::Ida,
    plain::Plain,
    searcher::{Finder, Prover},
    space::Space,
};

/// The searches that suit a board. Each is dropped when it runs out of memory.
pub(crate) struct Searchers {
    pub prover: Option<Box<dyn Prover>>,
    pub finder: Option<Box<dyn Finder>>,
    /// Whether the prover usually finishes within a second on a scramble of this size.
    pub is_quickly_proved: bool,
}

impl Searchers {
    /// A beam over a space, with a tuned prover or else plain IDA* on that space.
    pub fn new(space: impl Space, tuned: Option<Box<dyn Prover>>, is_quickly_proved: bool) -> Self {
        let prover = tuned.unwrap_or_else(|| Box::new(Ida::new(Plain::new(space.clone()))));
        Self { prover: Some(prover), finder: Some(Box::new(Beam::new(space))), is_quickly_proved }
    }
}
