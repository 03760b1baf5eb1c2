use permuzzle_engine::{Answer, Board, Job, Tables};

use crate::{Reply, Request, Task};

/// Seconds of work between chances to hear a request.
const TURN: f64 = 0.02;
const REPORT_EVERY: f64 = 0.1;

/// One job at a time, and the tables that jobs leave behind.
pub struct Service<C> {
    /// Gives seconds since any fixed moment.
    clock: C,
    tables: Tables,
    running: Option<Running>,
}

struct Running {
    id: u32,
    job: Job,
    began: f64,
    reported: f64,
}

impl<C: FnMut() -> f64> Service<C> {
    pub fn new(clock: C) -> Self {
        Self { clock, tables: Tables::default(), running: None }
    }

    /// Whether [`work`](Self::work) has anything to do.
    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    pub fn receive(&mut self, request: Request) -> Option<Reply> {
        match request {
            Request::Solve(task) => self.start(&task),
            Request::Finish(id) => self
                .running
                .take_if(|running| running.id == id)
                .map(|running| self.answer(&running)),
            Request::Cancel(id) => {
                self.running.take_if(|running| running.id == id);
                None
            }
        }
    }

    /// Takes one short turn at the job in hand.
    pub fn work(&mut self) -> Option<Reply> {
        let mut running = self.running.take()?;
        let mut elapsed = || (self.clock)() - running.began;
        let seconds = elapsed();
        if running.job.advance(&mut self.tables, elapsed, seconds + TURN) {
            return Some(self.answer(&running));
        }
        let is_due = seconds - running.reported >= REPORT_EVERY;
        let reply = is_due.then(|| Reply::Progress {
            job: running.id,
            progress: running.job.progress(),
            seconds,
        });
        if is_due {
            running.reported = seconds;
        }
        self.running = Some(running);
        reply
    }

    fn start(&mut self, task: &Task) -> Option<Reply> {
        self.running = None;
        let began = (self.clock)();
        let job = task
            .puzzle
            .parse()
            .and_then(|puzzle| Board::read(puzzle, &task.position, &task.goal))
            .map_err(|error| Answer::Error { reason: error.to_string() })
            .and_then(|board| {
                Job::new(&board, task.solver, task.seconds)
                    .map_err(|verdict| Answer::Unsolvable { reason: verdict.reason })
            });
        match job {
            Ok(job) => {
                self.running = Some(Running { id: task.job, job, began, reported: 0.0 });
                self.work()
            }
            Err(answer) => Some(Reply::Answer { job: task.job, answer, focus: Vec::new() }),
        }
    }

    fn answer(&mut self, running: &Running) -> Reply {
        let answer = running.job.answer(1000.0 * ((self.clock)() - running.began));
        Reply::Answer {
            job: running.id,
            answer,
            focus: running.job.solution().steps.into_iter().map(|step| step.focus).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use permuzzle_engine::{Goal, Solver};

    use super::*;

    /// A service whose clock moves on a millisecond each time that it is read.
    fn service() -> Service<impl FnMut() -> f64> {
        let mut now = 0.0;
        Service::new(move || {
            now += 0.001;
            now
        })
    }

    fn hard(job: u32) -> Request {
        let board = Board::solved("topspin-60-4".parse().unwrap(), Goal::Ascending, None)
            .unwrap()
            .scrambled(1);
        Request::Solve(Task::new(job, &board, Solver::Optimal))
    }

    #[test]
    fn a_long_job_reports_progress_and_can_be_finished_early() {
        let mut service = service();
        assert_eq!(service.receive(hard(7)), None);
        let report = (0..10).find_map(|_| service.work());
        assert!(
            matches!(report, Some(Reply::Progress { job: 7, progress, .. }) if progress.at_least < progress.found)
        );
        let Some(Reply::Answer { job: 7, answer: Answer::Limit(found), focus }) =
            service.receive(Request::Finish(7))
        else {
            panic!()
        };
        assert!(!found.optimal && focus.len() == found.steps.len() && !service.is_busy());
    }

    #[test]
    fn only_the_named_job_is_cancelled() {
        let mut service = service();
        service.receive(hard(1));
        service.receive(hard(2));
        assert!(service.receive(Request::Cancel(1)).is_none() && service.is_busy());
        assert!(service.receive(Request::Cancel(2)).is_none() && !service.is_busy());
    }

    #[test]
    fn bad_and_impossible_boards_are_answered_at_once() {
        let Request::Solve(task) = hard(3) else { unreachable!() };
        let ask = |position: &str| {
            service().receive(Request::Solve(Task {
                puzzle: "tiles-2x2".into(),
                position: position.into(),
                ..task.clone()
            }))
        };
        assert!(matches!(ask("1,1"), Some(Reply::Answer { answer: Answer::Error { .. }, .. })));
        assert!(matches!(
            ask("2,1,3,0"),
            Some(Reply::Answer { answer: Answer::Unsolvable { .. }, .. })
        ));
    }
}
