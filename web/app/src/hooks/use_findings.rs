//! Working something out with the solver's help.

use std::{cell::RefCell, rc::Rc, vec};

use permuzzle_lessons::{Findings, SolutionRequest, SolutionState};
use permuzzle_player::solver::TaskHandle;
use permuzzle_solver::{Finding, Report, Task};
use yew::prelude::*;

use crate::{
    platform::dates,
    stores::{SolverCache, SolverCacheAction, use_store},
};

/// Findings are held back this long at most, so that hundreds of quick ones make a few renders.
const MILLIS_A_BATCH: u64 = 400;

/// Like `use_memo`, but whatever `compute` asks of the findings and does not get is given to the
/// solver, a task at a time and in that order. It is computed again as they come in.
#[hook]
pub fn use_findings<I, T, F>(input: I, compute: F) -> Rc<T>
where
    I: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&I, &Findings) -> T,
{
    let cache = use_store::<SolverCache>();
    let computed = use_memo((input, (*cache).clone()), |(input, cache)| {
        let findings = cache.findings();
        let value = Rc::new(compute(input, &findings));
        Computed { value, wanted: findings.take_wanted().into(), _used: findings.take_used() }
    });
    let cache = cache.dispatcher();
    use_effect_with(computed.wanted.clone(), move |wanted| {
        let waiting = Vec::clone(wanted).into_iter();
        let batch =
            Batch { waiting, running: None, finished: Vec::new(), began: dates::now(), cache };
        let batch = Rc::new(RefCell::new(batch));
        start_next(&batch);
        move || drop(batch.borrow_mut().running.take())
    });
    computed.value.clone()
}

struct Computed<T> {
    value: Rc<T>,
    wanted: Rc<Vec<Task>>,
    /// The findings that were used. While they are held here the cache keeps them, however many.
    _used: Vec<Rc<Finding>>,
}

/// What is known of each of some boards' solutions.
#[hook]
pub fn use_solutions(requests: Vec<SolutionRequest>) -> Rc<Vec<SolutionState>> {
    use_findings(requests, |requests, findings| {
        requests.iter().map(|request| findings.solution(request)).collect()
    })
}

struct Batch {
    waiting: vec::IntoIter<Task>,
    running: Option<TaskHandle>,
    finished: Vec<(Task, Finding)>,
    began: u64,
    cache: UseReducerDispatcher<SolverCache>,
}

fn start_next(batch: &Rc<RefCell<Batch>>) {
    let Some(task) = batch.borrow_mut().waiting.next() else { return };
    let on_report = Callback::from({
        let batch = batch.clone();
        let task = task.clone();
        move |report| take_report(&batch, &task, report)
    });
    batch.borrow_mut().running = Some(TaskHandle::start(task, &on_report));
}

/// Takes in a report, and starts the next task or hands the findings over. That changes what is
/// wanted, which ends this batch and begins the next.
fn take_report(shared: &Rc<RefCell<Batch>>, task: &Task, Report { is_last, finding, .. }: Report) {
    let mut batch = shared.borrow_mut();
    if is_last {
        batch.finished.push((task.clone(), finding));
    }
    let has_time = dates::now().saturating_sub(batch.began) < MILLIS_A_BATCH;
    if is_last && has_time && batch.waiting.len() > 0 {
        drop(batch);
        start_next(shared);
    } else if !batch.finished.is_empty() {
        let finished = std::mem::take(&mut batch.finished);
        let cache = batch.cache.clone();
        drop(batch);
        cache.dispatch(SolverCacheAction::Insert(finished));
    }
}
