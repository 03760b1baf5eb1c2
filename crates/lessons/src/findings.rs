//! What the solver has found, for marking that may have to wait for it.

use std::{
    cell::{Cell, RefCell},
    collections::{BinaryHeap, HashMap},
    iter,
    rc::Rc,
};

use permuzzle_engine::{Board, maths::Level};
use permuzzle_solver::{Failure, Finding, Task, encode};

use crate::{SolutionRequest, SolutionState};

/// Marking never searches. Where it lacks a finding it says that it is still checking, and notes
/// the task here. The caller has the solver do [those tasks](Self::take_wanted), and marks again.
#[derive(Default)]
pub struct Findings {
    /// Under their tasks' bytes, since tasks have no hash of their own.
    found: HashMap<Vec<u8>, Found>,
    wanted: RefCell<Vec<Task>>,
    used: RefCell<Vec<Rc<Finding>>>,
    /// How many times a finding has been put in or read.
    clock: Cell<u64>,
}

struct Found {
    finding: Rc<Finding>,
    last_used: Cell<u64>,
}

impl Findings {
    pub fn insert(&mut self, task: &Task, finding: Finding) {
        let found = Found { finding: finding.into(), last_used: self.tick().into() };
        self.found.insert(encode(task), found);
    }

    /// A task's finding, if it is here. Asking does not count as wanting the task.
    pub fn known(&self, task: &Task) -> Option<&Rc<Finding>> {
        let found = self.found.get(&encode(task))?;
        found.last_used.set(self.tick());
        Some(&found.finding)
    }

    fn tick(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    /// The findings that marking has read since this was last called. Whoever holds them keeps them
    /// from being [forgotten](Self::forget_spare).
    pub fn take_used(&self) -> Vec<Rc<Finding>> {
        self.used.take()
    }

    /// Drops the findings that nobody else holds, except the `kept` that were used last.
    pub fn forget_spare(&mut self, kept: usize) {
        let is_spare = |found: &Found| Rc::strong_count(&found.finding) == 1;
        let spare = self.found.values().filter(|found| is_spare(found));
        let mut times = BinaryHeap::from_iter(spare.map(|found| found.last_used.get()));
        if let Some(latest_to_go) = iter::from_fn(|| times.pop()).nth(kept) {
            self.found.retain(|_, found| !is_spare(found) || found.last_used.get() > latest_to_go);
        }
    }

    /// The tasks that have been asked for and not found since this was last called.
    pub fn take_wanted(&self) -> Vec<Task> {
        self.wanted.take()
    }

    /// Whether anything has been asked for and not found, so that what was computed may change.
    pub fn is_waiting(&self) -> bool {
        !self.wanted.borrow().is_empty()
    }

    pub fn has_failures(&self) -> bool {
        self.found.values().any(|found| is_failure(&found.finding))
    }

    /// Drops the failures, so that their tasks are wanted again.
    pub fn forget_failures(&mut self) {
        self.found.retain(|_, found| !is_failure(&found.finding));
    }

    pub fn solution(&self, request: &SolutionRequest) -> SolutionState {
        let task = request.task();
        let state = request.state(self.read(&task));
        if !state.meets(request.need) {
            self.want(task);
        }
        state
    }

    /// The levels of a board's census, once the solver has answered. They are empty if it failed.
    pub fn census(&self, like: &Board) -> Option<&[Level]> {
        match self.get(Task::census(like, 0))? {
            Finding::Census(levels) => Some(levels),
            _ => Some(&[]),
        }
    }

    pub(crate) fn get(&self, task: Task) -> Option<&Finding> {
        let finding = self.read(&task);
        if finding.is_none() {
            self.want(task);
        }
        finding
    }

    fn read(&self, task: &Task) -> Option<&Finding> {
        let finding = self.known(task)?;
        self.used.borrow_mut().push(finding.clone());
        Some(finding)
    }

    fn want(&self, task: Task) {
        let mut wanted = self.wanted.borrow_mut();
        if !wanted.contains(&task) {
            wanted.push(task);
        }
    }
}

/// A search that is too large would be so again.
fn is_failure(finding: &Finding) -> bool {
    matches!(finding, Finding::Failure(why) if *why != Failure::TooManyPositions)
}
