//! The last finding of each task that the solver has finished.

use std::{collections::VecDeque, rc::Rc};

use permuzzle_solver::{Finding, Task};
use yew::Reducible;

/// This is more than any one page asks for, so a page never pushes out its own findings.
const CAPACITY: usize = 128;

#[derive(Clone, Default)]
pub struct SolverCache {
    /// The newest is first.
    entries: VecDeque<Rc<FinishedTask>>,
    revision: u32,
}

struct FinishedTask {
    task: Task,
    finding: Rc<Finding>,
}

pub enum SolverCacheAction {
    Insert(Task, Finding),
    /// Forgets the tasks that failed, so that any that are still wanted run again.
    RetryFailed,
}

impl PartialEq for SolverCache {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl SolverCache {
    pub fn get(&self, task: &Task) -> Option<Rc<Finding>> {
        self.entries.iter().find(|entry| entry.task == *task).map(|entry| entry.finding.clone())
    }
}

impl Reducible for SolverCache {
    type Action = SolverCacheAction;

    fn reduce(self: Rc<Self>, action: SolverCacheAction) -> Rc<Self> {
        let mut entries = self.entries.clone();
        match action {
            SolverCacheAction::Insert(task, finding) => {
                entries.push_front(FinishedTask { task, finding: finding.into() }.into());
                entries.truncate(CAPACITY);
            }
            SolverCacheAction::RetryFailed => {
                entries.retain(|entry| !matches!(*entry.finding, Finding::Failure(_)));
                if entries.len() == self.entries.len() {
                    return self;
                }
            }
        }
        Rc::new(Self { entries, revision: self.revision + 1 })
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
            .reduce(SolverCacheAction::Insert(
                failed.clone(),
                Finding::Failure(Failure::SlowToLoad),
            ))
            .reduce(SolverCacheAction::Insert(finished.clone(), Finding::Unsolvable))
            .reduce(SolverCacheAction::RetryFailed);
        assert_eq!(cache.get(&failed), None);
        assert_eq!(cache.get(&finished), Some(Finding::Unsolvable.into()));
    }
}
