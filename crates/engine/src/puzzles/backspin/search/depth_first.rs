//! Depth-first search within an allowance of waste, one state at a time.
//!
//! A state is remembered as failed only once everything after it has been tried. That stays true
//! whatever the search began from, so it can be given up and begun again with nothing lost.

use alloc::vec::Vec;

use crate::search::Seen;

#[derive(Clone, Copy)]
pub(super) struct Visit<S> {
    pub state: S,
    pub key: u128,
    /// The waste that is still allowed.
    pub spare: usize,
}

struct Frame<S> {
    visit: Visit<S>,
    is_on_path: bool,
}

pub(super) struct DepthFirst<S> {
    stack: Vec<Frame<S>>,
    /// States that cannot reach the goal, with the waste that was not enough.
    failed: Seen,
    failures: usize,
}

impl<S: Copy> DepthFirst<S> {
    pub fn new() -> Self {
        Self { stack: Vec::new(), failed: Seen::default(), failures: 0 }
    }

    pub fn begin(&mut self, start: Visit<S>) {
        self.stack.clear();
        self.push(start);
    }

    /// Adds a child of the latest visit. The last to be added is tried first.
    #[inline(always)]
    pub fn push(&mut self, visit: Visit<S>) {
        if !self.has_failed(&visit) {
            self.stack.push(Frame { visit, is_on_path: false });
        }
    }

    /// The next state to look at, or `None` if the start has failed.
    #[inline(always)]
    pub fn next_visit(&mut self) -> Option<Visit<S>> {
        loop {
            let frame = self.stack.last()?;
            if frame.is_on_path {
                self.failures = self.failures.saturating_add(1);
                self.failed.grow_towards(self.failures.saturating_mul(8));
                self.failed.insert(frame.visit.key, frame.visit.spare);
            } else if !self.has_failed(&frame.visit) {
                let frame = self.stack.last_mut()?;
                frame.is_on_path = true;
                return Some(frame.visit);
            }
            self.stack.pop();
        }
    }

    /// The states from the start to the latest visit.
    pub fn path(&self) -> impl Iterator<Item = &Visit<S>> {
        self.stack.iter().filter(|frame| frame.is_on_path).map(|frame| &frame.visit)
    }

    #[inline(always)]
    fn has_failed(&self, visit: &Visit<S>) -> bool {
        self.failed.get(visit.key).is_some_and(|spare| spare >= visit.spare)
    }
}
