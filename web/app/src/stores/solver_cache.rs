//! The last findings of the tasks that the solver has finished: all those that a component holds,
//! and the latest of the others.

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use permuzzle_lessons::Findings;
use permuzzle_solver::{Finding, Task};
use yew::Reducible;

/// How many findings are kept that no component holds, besides the batch that came last.
const MOST_SPARE: usize = 500;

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
                let mut findings = self.findings.borrow_mut();
                // Room is made first, since nobody has had a chance to hold the new ones.
                findings.forget_spare(MOST_SPARE);
                for (task, finding) in finished {
                    findings.insert(&task, finding);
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
    use permuzzle_engine::{Board, Solver, Unsolved};
    use permuzzle_lessons::{Need, SolutionRequest};
    use permuzzle_solver::Failure;

    use super::*;

    fn stacks(sizes: std::ops::Range<usize>) -> impl Iterator<Item = Board> {
        let stack = |size| Board::read("pancakes".parse().unwrap(), &format!("{size},1"), "");
        sizes.map(move |size| stack(size + 2).unwrap())
    }

    fn with_findings(cache: Rc<SolverCache>, tasks: &[Task]) -> Rc<SolverCache> {
        let finished =
            tasks.iter().map(|task| (task.clone(), Finding::Unsolved(Unsolved::Impossible)));
        cache.reduce(SolverCacheAction::Insert(finished.collect()))
    }

    #[test]
    fn what_was_used_longest_ago_is_forgotten_unless_it_is_held() {
        let tasks = stacks(0..3 * MOST_SPARE).map(|stack| Task::solve(&stack, Solver::Fast));
        let tasks = Vec::from_iter(tasks);
        let mut cache = with_findings(Rc::default(), &tasks[..3]);
        let _held = cache.get(&tasks[0]);
        for task in tasks[3..].chunks(1) {
            cache.get(&tasks[1]);
            cache = with_findings(cache, task);
        }
        let is_kept = Vec::from_iter(tasks.iter().map(|task| cache.get(task).is_some()));
        assert_eq!(is_kept[..3], [true, true, false]);
        assert_eq!(is_kept.iter().filter(|&&is_kept| is_kept).count(), MOST_SPARE + 2);
    }

    #[test]
    fn a_page_that_needs_more_than_the_bound_has_each_task_done_once() {
        let needed = 6 * MOST_SPARE;
        let request = |stack| SolutionRequest::new(&stack, Solver::Fast, Need::Moves);
        let requests = Vec::from_iter(stacks(0..needed).map(request));
        let mut cache = Rc::new(SolverCache::default());
        let mut done = 0;
        loop {
            requests.iter().for_each(|request| drop(cache.findings().solution(request)));
            let _held = cache.findings().take_used();
            let wanted = cache.findings().take_wanted();
            let Some(batch) = wanted.chunks(2 * MOST_SPARE).next() else { break };
            done += batch.len();
            assert!(done <= needed);
            cache = with_findings(cache, batch);
        }
        assert_eq!(done, needed);
    }

    #[test]
    fn retrying_forgets_only_the_failures() {
        let board = Board::read("pancakes".parse().unwrap(), "2,1", "").unwrap();
        let [failed, finished] =
            [Solver::Fast, Solver::Method].map(|solver| Task::solve(&board, solver));
        let cache = Rc::new(SolverCache::default())
            .reduce(SolverCacheAction::Insert(vec![
                (failed.clone(), Finding::Failure(Failure::SlowToLoad)),
                (finished.clone(), Finding::Unsolved(Unsolved::Impossible)),
            ]))
            .reduce(SolverCacheAction::RetryFailed);
        assert_eq!(cache.get(&failed), None);
        assert_eq!(cache.get(&finished), Some(Finding::Unsolved(Unsolved::Impossible).into()));
    }
}
