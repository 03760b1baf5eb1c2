//! What the solver has found, for marking that may have to wait for it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use permuzzle_solver::{Failure, Finding, Task, encode};

use crate::{SolutionRequest, SolutionState};

/// Marking never searches. Where it lacks a finding it says that it is still checking, and notes
/// the task here. The caller has the solver do [those tasks](Self::take_wanted), and marks again.
#[derive(Default)]
pub struct Findings {
    /// Under their tasks' bytes, since tasks have no order of their own.
    found: BTreeMap<Vec<u8>, Rc<Finding>>,
    wanted: RefCell<Vec<Task>>,
}

impl Findings {
    pub fn insert(&mut self, task: &Task, finding: Finding) {
        self.found.insert(encode(task), finding.into());
    }

    /// It does not count as wanting the task.
    pub fn known(&self, task: &Task) -> Option<&Rc<Finding>> {
        self.found.get(&encode(task))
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
        self.found.values().any(|finding| is_failure(finding))
    }

    /// So that they are wanted again.
    pub fn forget_failures(&mut self) {
        self.found.retain(|_, finding| !is_failure(finding));
    }

    pub fn solution(&self, request: &SolutionRequest) -> SolutionState {
        let task = request.task();
        let state = request.state(self.known(&task).map(Rc::as_ref));
        if !state.meets(request.need) {
            self.want(task);
        }
        state
    }

    pub(crate) fn get(&self, task: Task) -> Option<&Finding> {
        let finding = self.known(&task).map(Rc::as_ref);
        if finding.is_none() {
            self.want(task);
        }
        finding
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
