//! Everything that is asked of the solver: solutions, hints and the coach's distances.

use permuzzle_engine::{
    Board, Found, Guide, Move, Progress, Solver, notation::read_moves, words::sentence,
};
use permuzzle_solver::{Finding, Report, Request, Task};

use super::script::Solution;
use crate::solver::next_job;

pub(crate) struct Adviser {
    pub coaching: bool,
    guide: Guide,
    /// Whether asking about this position again would add little.
    advised: bool,
    hint_wanted: bool,
    /// The distance before the latest move.
    before: Option<Progress>,
    search: Option<Search>,
    requests: Vec<Request>,
}

pub(crate) struct Search {
    job: u32,
    solver: Solver,
    /// Whether the answer is to be played, rather than to advise.
    pub to_play: bool,
    pub progress: Option<Progress>,
    /// The share of its time that has gone.
    pub elapsed: f64,
}

pub(super) enum News {
    Solution(Solution),
    Advice,
    Trouble(String),
}

impl Adviser {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            coaching: false,
            guide: Guide::new(board),
            advised: false,
            hint_wanted: false,
            before: None,
            search: None,
            requests: Vec::new(),
        }
    }

    /// The search that the user is waiting on; the coach's go unseen.
    pub fn awaited_search(&self) -> Option<&Search> {
        self.search.as_ref().filter(|search| search.to_play || self.hint_wanted)
    }

    pub(super) fn hint(&self) -> Option<Move> {
        self.guide.next_move().filter(|_| self.hint_wanted && self.is_advised())
    }

    /// The distance left, and what it was before the latest move.
    pub(super) fn distances(&self) -> Option<(Progress, Option<Progress>)> {
        Some((self.guide.distance().filter(|_| self.is_advised())?, self.before))
    }

    fn is_advised(&self) -> bool {
        self.advised || self.guide.distance().is_some_and(Progress::is_exact)
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn restart(&mut self, board: &Board) {
        self.cancel();
        (self.guide, self.advised, self.before) = (Guide::new(board), false, None);
    }

    /// A hint that has been shown is used up; one still awaited is now for the new position.
    pub(super) fn follow(&mut self, moves: &[Move]) {
        self.hint_wanted &= self.hint().is_none();
        self.stop_search();
        self.before = self.guide.distance();
        for &mv in moves {
            self.advised &= self.guide.next_move() == Some(mv);
            self.guide.follow(mv);
        }
    }

    pub(super) fn solve(&mut self, solver: Solver) {
        self.cancel();
        self.ask(solver, true);
    }

    pub(super) fn want_hint(&mut self) {
        self.hint_wanted = true;
        if self.search.as_ref().is_some_and(|search| search.to_play) {
            self.stop_search();
        }
    }

    pub(super) fn cancel(&mut self) {
        self.hint_wanted = false;
        self.stop_search();
    }

    pub(super) fn take_best(&mut self) {
        self.requests.extend(self.search.as_ref().map(|search| Request::Finish(search.job)));
    }

    /// Asks for whatever advice is wanted and missing, if this is a time to.
    pub(super) fn refresh(&mut self, may_ask: bool) {
        if may_ask
            && (self.coaching || self.hint_wanted)
            && !self.is_advised()
            && self.search.is_none()
        {
            self.ask(Solver::Fast, false);
        }
    }

    fn ask(&mut self, solver: Solver, to_play: bool) {
        let job = next_job();
        self.requests.push(Request::Start(job, Task::solve(self.guide.board(), solver)));
        self.search = Some(Search { job, solver, to_play, progress: None, elapsed: 0.0 });
    }

    fn stop_search(&mut self) {
        self.requests.extend(self.search.take().map(|search| Request::Cancel(search.job)));
    }

    pub(super) fn hear(&mut self, report: Report) -> Option<News> {
        let search = self.search.as_mut().filter(|search| search.job == report.job)?;
        if let Finding::Bounds(progress) = report.finding {
            (search.progress, search.elapsed) = (Some(progress), report.share);
            return None;
        }
        let search = self.search.take()?;
        match report.finding {
            Finding::Solution(found, focus) => Some(self.learn(&search, found, focus)),
            Finding::Unsolvable(why) | Finding::Failure(why) => Some(self.give_up(&why)),
            _ => None,
        }
    }

    fn learn(&mut self, search: &Search, found: Found, focus: Vec<Vec<usize>>) -> News {
        let moves = match read_moves(self.guide.board().puzzle(), &found.moves.join(",")) {
            Ok(moves) => moves,
            Err(error) => return self.give_up(&error.to_string()),
        };
        self.guide.learn(&moves, found.lower_bound);
        self.advised |= search.solver != Solver::Method;
        if !search.to_play {
            return News::Advice;
        }
        let quality = Progress { at_least: found.lower_bound, found: found.length };
        News::Solution(Solution {
            solver: search.solver,
            moves,
            steps: found.steps,
            focus,
            quality,
        })
    }

    /// The coach is switched off too, or it would ask again at once and for ever.
    fn give_up(&mut self, why: &str) -> News {
        (self.coaching, self.hint_wanted) = (false, false);
        let why = why.trim_end_matches('.');
        News::Trouble(sentence(&format_args!(
            "the solver stopped: {why}. Your game is safe; try again"
        )))
    }
}
