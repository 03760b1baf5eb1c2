//! Sharing a proof between threads. They all read one set of tables.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, Scope},
};

use permuzzle_engine::{Board, Helper, Job, Portion, Progress, Solver, Tables};

/// Most boards are solved by then, and need no threads.
const SECONDS_ALONE: f64 = 0.02;
/// How long a helper may have to wait for its next portion.
const OWN_TURN: f64 = 0.0005;
/// How long the proof may have to wait for a helper, once it has nothing else to do.
const HELPERS_TURN: f64 = 0.01;

/// Each thread takes about 10 MB, so this many keep the largest proof well within 1 GB.
pub fn usual_count() -> usize {
    thread::available_parallelism().map_or(1, |cores| cores.get().min(32))
}

/// Runs a job to its end on `count` threads, this one included.
pub fn finish(
    job: &mut Job,
    tables: &mut Tables,
    count: usize,
    clock: impl Fn() -> f64 + Copy + Send,
    mut report: impl FnMut(Progress),
) {
    let wanted = if job.solver() == Solver::Optimal { count - 1 } else { 0 };
    let mut pause = SECONDS_ALONE;
    // A helper can begin only on a board that is known to have a solution.
    loop {
        if job.advance(tables, clock, pause) {
            return;
        } else if job.unsolved().is_none() {
            break;
        }
        pause = clock() + OWN_TURN;
    }
    thread::scope(|scope| {
        let start = |_| HelperThread::start(scope, job.board().clone(), clock);
        let mut helpers = Vec::from_iter((0..wanted).map_while(start));
        while !job.advance(tables, clock, clock() + OWN_TURN) {
            helpers.iter_mut().for_each(|helper| helper.exchange(job, tables));
            report(job.progress());
        }
    });
}

/// The thread ends once this is dropped.
struct HelperThread {
    loans: Sender<(Portion, Tables)>,
    returns: Receiver<Portion>,
    is_busy: bool,
}

impl HelperThread {
    /// `None` if the system allows no more threads.
    fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        board: Board,
        clock: impl Fn() -> f64 + Send + 'scope,
    ) -> Option<Self> {
        let (loans, incoming) = channel();
        let (outgoing, returns) = channel();
        let help = move || {
            let mut helper = Helper::new(&board);
            for (portion, mut tables) in incoming {
                let left = helper.search(portion, &mut tables, &clock, clock() + HELPERS_TURN);
                // This fails only once the job is over.
                let _ = outgoing.send(left);
            }
        };
        thread::Builder::new().spawn_scoped(scope, help).ok()?;
        Some(Self { loans, returns, is_busy: false })
    }

    fn exchange(&mut self, job: &mut Job, tables: &Tables) {
        if let Ok(left) = self.returns.try_recv() {
            job.take_back(left);
            self.is_busy = false;
        }
        if !self.is_busy
            && let Some(portion) = job.lend()
        {
            self.loans.send((portion, tables.shared())).expect("a helper outlasts its job");
            self.is_busy = true;
        }
    }
}
