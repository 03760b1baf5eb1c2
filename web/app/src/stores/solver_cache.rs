//! The last finding of each task that the solver has finished.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use permuzzle_lessons::Findings;
use permuzzle_solver::{Finding, Task};
use yew::Reducible;

#[derive(Clone, Default)]
pub struct SolverCache {
    /// Every state of the store shares these, since a class's results may need thousands.
    findings: Rc<RefCell<Findings>>,
    revision: u32,
}

pub enum SolverCacheAction {
    Insert(Vec<(Task, Finding)>),
    /// Forgets the tasks that failed, so that any that are still wanted run again.
    RetryFailed,
}

impl PartialEq for SolverCache {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl SolverCache {
    pub fn findings(&self) -> Ref<'_, Findings> {
        self.findings.borrow()
    }

    pub fn get(&self, task: &Task) -> Option<Rc<Finding>> {
        self.findings().known(task).cloned()
    }
}

impl Reducible for SolverCache {
    type Action = SolverCacheAction;

    fn reduce(self: Rc<Self>, action: SolverCacheAction) -> Rc<Self> {
        match action {
            SolverCacheAction::Insert(finished) => {
                for (task, finding) in finished {
                    self.findings.borrow_mut().insert(&task, finding);
                }
            }
            SolverCacheAction::RetryFailed if !self.findings().has_failures() => return self,
            SolverCacheAction::RetryFailed => self.findings.borrow_mut().forget_failures(),
        }
        Rc::new(Self { findings: self.findings.clone(), revision: self.revision + 1 })
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Board, Solver};
    use permuzzle_solver::Failure;

    use super::*;

    #[test]
    fn retrying_forgets_only_the_failures() {
        let board = Board::read("pancakes".parse().unwrap(), "2,1", "").unwrap();
        let [failed, finished] =
            [Solver::Fast, Solver::Method].map(|solver| Task::solve(&board, solver));
        let cache = Rc::new(SolverCache::default())
            .reduce(SolverCacheAction::Insert(vec![
                (failed.clone(), Finding::Failure(Failure::SlowToLoad)),
                (finished.clone(), Finding::Unsolvable),
            ]))
            .reduce(SolverCacheAction::RetryFailed);
        assert_eq!(cache.get(&failed), None);
        assert_eq!(cache.get(&finished), Some(Finding::Unsolvable.into()));
    }
}
