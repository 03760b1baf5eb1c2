//! Each kind of work behind one interface.

use permuzzle_engine::{
    Job, Order, Tables,
    maths::{Census, Flood, ParityCheck},
};

use crate::{Finding, Task, Work};

pub(crate) enum Labour {
    /// With the seconds that it may take.
    Solve(Box<Job>, f64),
    Census(Box<Census>),
    Flood(Box<Flood>),
    Parity(ParityCheck),
    Order(Box<Order>),
}

impl Labour {
    /// A task that needs no work, or cannot have it, has its finding at once.
    pub(crate) fn begin(task: &Task) -> Result<Self, Finding> {
        let failure = |why: &dyn ToString| Finding::Failure(why.to_string());
        let board =
            task.board().ok_or_else(|| failure(&"it was sent a board that is not valid"))?;
        match task.work {
            Work::Solve { solver, seconds } => Job::new(&board, solver, seconds)
                .map(|job| Self::Solve(job.into(), seconds))
                .map_err(|verdict| Finding::Unsolvable(verdict.reason)),
            Work::Census { seed } => Census::new(&board, seed)
                .map(|census| Self::Census(census.into()))
                .map_err(|refusal| failure(&refusal)),
            Work::Flood { two_sided, megabytes } => {
                Flood::new(&board, two_sided, (megabytes as usize).saturating_mul(1 << 20))
                    .map(|flood| Self::Flood(flood.into()))
                    .ok_or_else(|| failure(&"the browser would not give that much memory"))
            }
            Work::Order { wish, count, seed } => {
                Ok(Self::Order(Order::new(&board, wish, count.into(), seed).into()))
            }
            Work::ParityCheck { samples } => Ok(Self::Parity(match samples {
                Some((wanted, seed)) => ParityCheck::sampled(board.pieces().len(), wanted, seed),
                None => ParityCheck::all(board.pieces().len()),
            })),
        }
    }

    /// Works until `clock`, the job's own seconds, passes `pause`. Returns whether it is finished.
    pub(crate) fn advance(
        &mut self,
        tables: &mut Tables,
        clock: &mut dyn FnMut() -> f64,
        pause: f64,
    ) -> bool {
        loop {
            let is_finished = match self {
                Self::Solve(job, _) => return job.advance(tables, clock, pause),
                Self::Census(census) => census.advance(),
                Self::Flood(flood) => flood.advance(),
                Self::Parity(check) => check.advance(),
                Self::Order(order) => {
                    order.advance(tables, clock) || clock() >= Order::USUAL_SECONDS
                }
            };
            if is_finished || clock() >= pause {
                return is_finished;
            }
        }
    }

    /// The share that is done after `spent` seconds, and what has been found.
    pub(crate) fn so_far(&self, spent: f64, is_last: bool) -> (f64, Finding) {
        match self {
            Self::Solve(job, _) if is_last => {
                let (found, focus) = job.found(1000.0 * spent);
                (1.0, Finding::Solution(found, focus))
            }
            Self::Solve(job, seconds) => (spent / seconds, Finding::Bounds(job.progress())),
            Self::Census(census) => (census.share_done(), Finding::Census(census.levels().into())),
            Self::Flood(flood) => (flood.share_done(), Finding::Flood(flood.report().clone())),
            Self::Order(order) => (spent / Order::USUAL_SECONDS, Finding::Made(order.made())),
            Self::Parity(check) => (check.share_done(), Finding::Parity(check.tally())),
        }
    }
}
