//! Breadth-first search for the small, bounded sub-problems that methods and verdicts pose.

use alloc::{vec, vec::Vec};
use core::hash::Hash;

use hashbrown::HashSet;

/// The labels along a shortest path to a goal, or `None` if no goal can be reached.
pub(crate) fn shortest_path<S, L, I>(
    start: S,
    mut successors: impl FnMut(&S) -> I,
    is_goal: impl Fn(&S) -> bool,
) -> Option<Vec<L>>
where
    S: Clone + Eq + Hash,
    L: Copy,
    I: IntoIterator<Item = (L, S)>,
{
    let mut seen = HashSet::<S>::from_iter([start.clone()]);
    // The queue is never drained, so it also holds the way back: (state, (parent, label)).
    let mut queue: Vec<(S, Option<(usize, L)>)> = vec![(start, None)];
    let mut next = 0;
    while !is_goal(&queue.get(next)?.0) {
        for (label, state) in successors(&queue[next].0) {
            if !seen.contains(&state) {
                seen.insert(state.clone());
                queue.push((state, Some((next, label))));
            }
        }
        next += 1;
    }
    let way_back = core::iter::successors(queue[next].1, |&(parent, _)| queue[parent].1);
    let mut labels: Vec<L> = way_back.map(|(_, label)| label).collect();
    labels.reverse();
    Some(labels)
}
