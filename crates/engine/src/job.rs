//! Solving a board a slice at a time.

use alloc::{vec, vec::Vec};

use crate::{
    Answer, Board, Move, Progress, Reason, Solution, Solver, Step, Tables, Verdict, method,
    search::{Priority, Search},
};

/// One board being solved, a slice at a time. It has an answer from the moment it is made.
pub struct Job {
    solver: Solver,
    seconds: f64,
    method: Vec<Step>,
    search: Search,
}

impl Job {
    /// Runs the method, or says why the board is impossible. Searching may go on for `seconds`.
    #[inline(never)]
    pub fn new(board: &Board, solver: Solver, seconds: f64) -> Result<Self, Verdict> {
        if !board.is_solvable() {
            return Err(board.verdict());
        }
        let method = method::solve(board);
        let priority =
            if solver == Solver::Optimal { Priority::Proof } else { Priority::ShortSolution };
        let search = Search::new(board, method::moves(&method), priority);
        Ok(Self { solver, seconds, method, search })
    }

    pub fn board(&self) -> &Board {
        self.search.board()
    }

    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// Searches until `clock`, the seconds since just before [`Job::new`], passes `pause`.
    /// Returns whether the job is over: proved, out of time, or out of memory.
    pub fn advance(
        &mut self,
        tables: &mut Tables,
        mut clock: impl FnMut() -> f64,
        pause: f64,
    ) -> bool {
        // Wording and sending an answer of many thousand moves takes time too.
        const SECONDS_A_MOVE: f64 = 15e-6;
        let deadline = self.seconds - SECONDS_A_MOVE * self.search.best().len() as f64;
        self.solver == Solver::Method || self.search.advance(tables, &mut clock, pause, deadline)
    }

    pub fn progress(&self) -> Progress {
        let found = self.searched().map_or(self.method_length(), <[Move]>::len);
        Progress { at_least: self.search.lower_bound(), found }
    }

    /// The best so far. It keeps the method's narration unless search has beaten the method.
    pub fn solution(&self) -> Solution {
        let mut board = self.board().clone();
        let step = |&mv: &Move| {
            let action = board.action(mv).expect("search makes only legal moves");
            let _ = board.play(mv);
            Step {
                reason: Reason::Searched,
                moves: vec![mv],
                focus: action.moved(board.pieces().len()).collect(),
            }
        };
        let steps = self
            .searched()
            .map_or_else(|| self.method.clone(), |moves| moves.iter().map(step).collect());
        Solution { steps, lower_bound: self.search.lower_bound() }
    }

    /// The best answer so far; `millis` is how long the caller has spent on it.
    pub fn answer(&self, millis: f64) -> Answer {
        self.solution().answer(self.board(), self.solver(), millis)
    }

    fn searched(&self) -> Option<&[Move]> {
        Some(self.search.best())
            .filter(|best| self.solver != Solver::Method && best.len() < self.method_length())
    }

    pub(crate) fn method_length(&self) -> usize {
        self.method.iter().map(|step| step.moves.len()).sum()
    }
}
