//! Sharing one proof between threads or workers.
//!
//! The prover lends part of its stack to a [`Helper`](crate::Helper), which searches it for a short while and gives
//! back what is left. The bound rises only once every portion is back and searched. A helper that
//! fails costs nothing but time, so long as its portion is given back as it was lent.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

/// Some nodes of a prover's tree that have yet to be searched.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Portion {
    /// Which tables the tree is searched with. It has a different shape for each tier.
    pub(super) tier: usize,
    /// The length being tried.
    pub(super) limit: usize,
    /// At each depth, which child the way down the tree goes through.
    pub(super) path: Vec<u16>,
    /// Each is a child of a node on that way, and the deepest are last.
    pub(super) branches: Vec<Branch>,
    /// Whether the last branch is the goal.
    pub(super) has_goal: bool,
    pub(super) table_bytes: usize,
}

/// A node, as the `nth` child of its parent. At depth 0 it is the nth root.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Branch {
    pub depth: u16,
    pub nth: u16,
}

impl Portion {
    /// The most memory that the prover needs for tables just now, as may a helper that builds its own.
    pub fn table_bytes(&self) -> usize {
        self.table_bytes
    }
}
