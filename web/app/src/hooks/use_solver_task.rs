use std::rc::Rc;

use permuzzle_engine::Solution;
use permuzzle_player::solver::TaskHandle;
use permuzzle_solver::{Failure, Finding, Report, Task};
use yew::prelude::*;

use super::use_keyed_state::{KeyedState, use_keyed_state};
use crate::stores::{SolverCache, SolverCacheAction, use_store};

#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    AtOnce,
    /// When [`SolverTask::start`] is called.
    OnRequest,
}

/// A task, as far as it has got.
#[derive(Clone, PartialEq)]
pub struct SolverTask {
    pub status: TaskStatus,
    /// The latest finding. It stays when the task is cancelled.
    pub finding: Option<Rc<Finding>>,
    /// Starts the task, or starts it again.
    pub start: Callback<()>,
    pub cancel: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub enum TaskStatus {
    Stopped,
    /// The task is running, and this share is done, from 0 to 1.
    Running(f64),
    Finished,
    Failed(Failure),
}

#[derive(Clone)]
struct LatestReport {
    share: f64,
    finding: Rc<Finding>,
}

/// Has the solver do a task, unless its finding is in the cache. The task is cancelled when the
/// component asks for another, or for none, or is unmounted.
#[hook]
pub fn use_solver_task(task: Option<Task>, start: Start) -> SolverTask {
    let cache = use_store::<SolverCache>();
    let latest: KeyedState<Option<LatestReport>> = use_keyed_state(task.clone());
    // Whether Start or Cancel was pressed last, if either was.
    let is_requested: KeyedState<Option<bool>> = use_keyed_state(task.clone());

    let cached = task.as_ref().and_then(|task| cache.get(task));
    // While it is held here the cache keeps it.
    use_mut_ref(|| None).replace(cached.clone());
    let is_wanted = is_requested.get().unwrap_or(start == Start::AtOnce);
    let running = task.filter(|_| is_wanted && cached.is_none());
    use_effect_with(running.clone(), {
        let cache = cache.dispatcher();
        let latest = latest.clone();
        move |task| {
            let handle = task.clone().map(|task| run(task, cache, latest));
            move || drop(handle)
        }
    });

    let status = match cached.as_deref() {
        Some(Finding::Failure(failure)) => TaskStatus::Failed(failure.clone()),
        Some(_) => TaskStatus::Finished,
        None if running.is_none() => TaskStatus::Stopped,
        None => TaskStatus::Running(latest.get().map_or(0.0, |report| report.share)),
    };
    SolverTask {
        status,
        finding: cached.or(latest.get().map(|report| report.finding)),
        cancel: is_requested.setter().reform(|()| Some(false)),
        start: Callback::from(move |()| {
            cache.dispatch(SolverCacheAction::RetryFailed);
            latest.set(None);
            is_requested.set(Some(true));
        }),
    }
}

fn run(
    task: Task,
    cache: UseReducerDispatcher<SolverCache>,
    latest: KeyedState<Option<LatestReport>>,
) -> TaskHandle {
    let key = task.clone();
    let on_report = move |Report { is_last, share, finding, .. }| match is_last {
        true => cache.dispatch(SolverCacheAction::Insert(vec![(key.clone(), finding)])),
        false => latest.set(Some(LatestReport { share, finding: finding.into() })),
    };
    TaskHandle::start(task, &on_report.into())
}

impl SolverTask {
    pub fn is_finished(&self) -> bool {
        self.status == TaskStatus::Finished
    }

    pub fn solution(&self) -> Option<&Solution> {
        match self.finding.as_deref()? {
            Finding::Solution { solution, .. } => Some(solution),
            _ => None,
        }
    }
}
