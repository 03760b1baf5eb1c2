//! Iterative-deepening A* on an explicit stack, so that it can stop and resume anywhere.

use alloc::vec::Vec;

use super::{
    Code, Tables,
    searcher::{Prover, SliceResult},
};
use crate::memory::filled;

/// The moves from a start, as a tree. Nodes are visited depth first, so a tree may keep one state
/// for each depth and make a node's state from its parent's.
pub(crate) trait Tree {
    type Node: Copy;

    /// The start, and a lower bound on its distance.
    fn root(&mut self) -> (Self::Node, usize);

    /// Returns whether the node is the goal. If not, pushes each child that may reach the goal in
    /// `left - 1` more moves, the most promising last.
    fn expand(
        &mut self,
        node: &Self::Node,
        depth: usize,
        left: usize,
        seen: &mut Seen,
        push: impl FnMut(Self::Node),
    ) -> bool;

    /// The move that led to a node, and anything else that [`solution`](Self::solution) needs.
    fn code(node: &Self::Node) -> Code;

    fn solution(&self, path: &[Code]) -> Vec<Code> {
        path.to_vec()
    }

    /// The work of one expansion.
    fn cost(&self) -> usize;

    /// The step between lengths that a solution can have, counting from the root's bound.
    fn stride(&self) -> usize {
        1
    }
}

/// States that have been searched, with the moves that were left. Keys are whole states, not
/// hashes, so a match is certain; a clash of slots only forgets.
#[derive(Default)]
pub(crate) struct Seen {
    slots: Vec<Slot>,
}

/// Unaligned, so that the two parts share a cache line without padding.
#[derive(Clone, Copy, Default)]
struct Slot {
    key: [u8; 16],
    left: u8,
}

impl Seen {
    /// Whether the state has been searched at least this deep. If not, it is about to be.
    #[inline]
    pub(crate) fn covers(&mut self, key: u128, left: usize) -> bool {
        let mixed = (key as u64 ^ ((key >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let index = (((mixed >> 32) * self.slots.len() as u64) >> 32) as usize;
        let (Some(slot), Ok(left)) = (self.slots.get_mut(index), u8::try_from(left)) else {
            return false;
        };
        if u128::from_le_bytes(slot.key) == key && slot.left >= left {
            return true;
        }
        *slot = Slot { key: key.to_le_bytes(), left };
        false
    }

    /// Grows with the search, so that a short one pays nothing for it.
    fn suit(&mut self, expanded: usize) {
        let fits = |&&slots: &&usize| 8 * slots <= expanded && slots > self.slots.len();
        if let Some(&slots) = [1 << 9, 1 << 13, 1 << 16, 1 << 19].iter().rfind(fits) {
            self.slots = Vec::new();
            self.slots = filled(Slot::default(), slots).unwrap_or_default();
        }
    }
}

pub(crate) struct Ida<T: Tree> {
    tree: T,
    /// The length being tried.
    limit: usize,
    stack: Vec<(T::Node, u32)>,
    path: Vec<Code>,
    seen: Seen,
    expanded: usize,
}

impl<T: Tree> Ida<T> {
    pub(crate) fn new(tree: T) -> Self {
        Self {
            tree,
            limit: 0,
            stack: Vec::new(),
            path: Vec::new(),
            seen: Seen::default(),
            expanded: 0,
        }
    }
}

impl<T: Tree> Prover for Ida<T> {
    fn advance(&mut self, _: &mut Tables, at_least: usize, work: usize) -> SliceResult {
        let Self { tree, stack, path, seen, .. } = self;
        if stack.is_empty() {
            let (root, bound) = tree.root();
            self.limit = bound + at_least.saturating_sub(bound).next_multiple_of(tree.stride());
            if self.limit > at_least {
                return SliceResult::AtLeast(self.limit);
            }
            path.resize(self.limit + 1, 0);
            stack.push((root, 0));
        }
        let limit = self.limit;
        let nodes = work / tree.cost() + 1;
        seen.suit(self.expanded);
        for done in 0..nodes {
            let Some((node, depth)) = stack.pop() else {
                self.expanded = self.expanded.saturating_add(done);
                break;
            };
            let at = depth as usize;
            path[at] = T::code(&node);
            if tree.expand(&node, at, limit - at, seen, |child| stack.push((child, depth + 1))) {
                stack.clear();
                return SliceResult::Found(tree.solution(&path[1..=at]));
            }
        }
        if stack.is_empty() {
            return SliceResult::AtLeast(limit + tree.stride());
        }
        self.expanded = self.expanded.saturating_add(nodes);
        SliceResult::Working
    }
}
