//! Iterative-deepening A* on an explicit stack, so that it can stop and resume anywhere.

use alloc::vec::Vec;

use super::{
    Code, Seen, Tables,
    searcher::{Prover, SliceResult},
};

/// The most states that are remembered. More would cost more in trips to memory than they save.
const MOST_SEEN: usize = 1 << 19;

/// The moves from a start, as a tree. Nodes are visited depth first, so a tree may keep one state
/// for each depth and make a node's state from its parent's.
pub(crate) trait Tree {
    type Node: Copy;

    /// The start, and a lower bound on its distance.
    fn root(&mut self) -> (Self::Node, usize);

    /// The start of a much smaller tree, which usually has a solution if the whole one does. It is
    /// searched first, and proves nothing, so it may leave out whatever it likes.
    fn trial_root(&mut self) -> Option<Self::Node> {
        None
    }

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

    /// The work of the latest expansion.
    fn cost(&self) -> usize;

    /// The step between lengths that a solution can have, counting from the root's bound.
    fn stride(&self) -> usize {
        1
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
            stack.extend(tree.trial_root().map(|root| (root, 0)));
        }
        let limit = self.limit;
        seen.grow_towards(MOST_SEEN.min(self.expanded / 8));
        let mut done = 0;
        while done < work
            && let Some((node, depth)) = stack.pop()
        {
            let at = depth as usize;
            path[at] = T::code(&node);
            if tree.expand(&node, at, limit - at, seen, |child| stack.push((child, depth + 1))) {
                stack.clear();
                return SliceResult::Found(tree.solution(&path[1..=at]));
            }
            done += tree.cost();
            self.expanded = self.expanded.saturating_add(1);
        }
        if stack.is_empty() {
            return SliceResult::AtLeast(limit + tree.stride());
        }
        SliceResult::Working
    }
}
