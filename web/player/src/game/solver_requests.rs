//! Everything that a game asks of the solver: solutions, hints and the coach's distances.

use permuzzle_engine::{Board, Guide, Move, Progress, Solution, Solver};
use permuzzle_solver::{Failure, Finding, Report, Request, Task, TaskId};

use super::{ladder::Hint, teaching::Rung};
use crate::solver::next_task_id;

pub(super) struct SolverRequests {
    pub is_coaching: bool,
    guide: Guide,
    /// Whether the solver has searched from this position, so that asking again would add little.
    has_searched: bool,
    /// How much of a hint has been asked for.
    wanted_hint: Option<Rung>,
    distance_before_move: Option<Progress>,
    search: Option<Search>,
    /// The task that finds the reasons for moves which the history already has.
    narration_task: Option<TaskId>,
    unsent: Vec<Request>,
}

/// A search that is under way.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Search {
    id: TaskId,
    solver: Solver,
    /// Whether the solution is to be played, rather than used for a hint or the coach.
    pub is_to_be_played: bool,
    pub progress: Option<Progress>,
    /// The share of its time that has gone.
    pub elapsed: f64,
}

/// What the end of a search means for the game.
pub(super) enum SearchEnd {
    Play(Solver, Solution),
    /// The method's solution, for its reasons.
    Narrate(Solution),
    Failed(Failure),
}

impl SolverRequests {
    pub fn new(board: &Board) -> Self {
        Self {
            is_coaching: false,
            guide: Guide::new(board),
            has_searched: false,
            wanted_hint: None,
            distance_before_move: None,
            search: None,
            narration_task: None,
            unsent: Vec::new(),
        }
    }

    /// The search that the user is waiting for. The coach's searches are not shown.
    pub fn awaited_search(&self) -> Option<Search> {
        self.search.filter(|search| search.is_to_be_played || self.wanted_hint.is_some())
    }

    pub fn hint(&self) -> Option<Hint> {
        let mv = self.guide.next_move().filter(|_| self.knows_enough())?;
        Some(Hint { rung: self.wanted_hint?, mv })
    }

    pub fn way(&self) -> Vec<Move> {
        self.guide.way()
    }

    pub fn distance(&self) -> Option<Progress> {
        self.guide.distance().filter(|_| self.knows_enough())
    }

    pub fn distance_before_move(&self) -> Option<Progress> {
        self.distance_before_move
    }

    fn knows_enough(&self) -> bool {
        self.has_searched || self.guide.distance().is_some_and(Progress::is_exact)
    }

    pub fn take_unsent(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.unsent)
    }

    pub fn restart(&mut self, board: &Board) {
        self.cancel();
        self.guide = Guide::new(board);
        self.has_searched = false;
        self.distance_before_move = None;
    }

    /// Catches up with some moves. A hint that has been shown is used up; one still awaited is now
    /// for the new position.
    pub fn follow(&mut self, moves: &[Move]) {
        self.wanted_hint = self.wanted_hint.filter(|_| self.hint().is_none());
        self.stop_search();
        self.distance_before_move = self.guide.distance();
        for &mv in moves {
            self.has_searched &= self.guide.next_move() == Some(mv);
            self.guide.follow(mv);
        }
    }

    pub fn solve(&mut self, solver: Solver) {
        self.cancel();
        self.start_search(solver, true);
    }

    pub fn want_narration(&mut self, board: &Board) {
        let id = next_task_id();
        self.unsent.push(Request::Start(id, Task::solve(board, Solver::Method)));
        self.narration_task = Some(id);
    }

    pub fn want_hint(&mut self, rung: Rung) {
        self.wanted_hint = Some(rung);
        if self.search.is_some_and(|search| search.is_to_be_played) {
            self.stop_search();
        }
    }

    pub fn cancel(&mut self) {
        self.wanted_hint = None;
        self.stop_search();
    }

    pub fn take_best(&mut self) {
        self.unsent.extend(self.search.map(|search| Request::Finish(search.id)));
    }

    /// Starts a search if the coach or a hint needs one.
    pub fn search_if_needed(&mut self) {
        let is_wanted = self.is_coaching || self.wanted_hint.is_some();
        if is_wanted && !self.knows_enough() && self.search.is_none() {
            self.start_search(Solver::Fast, false);
        }
    }

    fn start_search(&mut self, solver: Solver, is_to_be_played: bool) {
        let id = next_task_id();
        self.unsent.push(Request::Start(id, Task::solve(self.guide.board(), solver)));
        self.search = Some(Search { id, solver, is_to_be_played, progress: None, elapsed: 0.0 });
    }

    fn stop_search(&mut self) {
        self.unsent.extend(self.search.take().map(|search| Request::Cancel(search.id)));
    }

    pub fn receive(&mut self, report: Report) -> Option<SearchEnd> {
        if self.narration_task == Some(report.id) {
            // Should this fail, the moves are still described one by one.
            let Finding::Solution { solution, .. } = report.finding else { return None };
            return Some(SearchEnd::Narrate(solution));
        }
        let search = self.search.as_mut().filter(|search| search.id == report.id)?;
        if let Finding::Bounds(progress) = report.finding {
            search.progress = Some(progress);
            search.elapsed = report.share;
            return None;
        }
        let search = self.search.take_if(|_| report.is_last)?;
        match report.finding {
            Finding::Solution { solution, .. } => self.learn(search, solution),
            Finding::Failure(failure) => Some(self.give_up(failure)),
            _ => Some(self.give_up(Failure::NoSolution)),
        }
    }

    fn learn(&mut self, search: Search, solution: Solution) -> Option<SearchEnd> {
        self.guide.learn(&Vec::from_iter(solution.moves()), solution.lower_bound);
        self.has_searched |= search.solver != Solver::Method;
        search.is_to_be_played.then_some(SearchEnd::Play(search.solver, solution))
    }

    /// Ends a search that has failed. The coach goes off too, or it would ask again for ever.
    fn give_up(&mut self, failure: Failure) -> SearchEnd {
        self.is_coaching = false;
        self.wanted_hint = None;
        SearchEnd::Failed(failure)
    }
}
