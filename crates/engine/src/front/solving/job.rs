//! Solving a board a slice at a time.

use alloc::{vec, vec::Vec};

use permuzzle_messages::Language;

use super::{
    answer::Answer,
    experts,
    scheduler::{Priority, Search},
};
use crate::{
    notation::Switches,
    puzzles::moves_of,
    rules::Board,
    search::{Portion, Tables},
    values::{Move, Progress, Reason, Solution, Solver, Step},
};

/// One board being solved, a slice at a time. It has an answer from the moment it is made.
///
/// ```
/// use permuzzle_engine::{Board, Job, Solver, Tables};
///
/// let board = Board::read("tiles-3x3".parse()?, "8,6,7, 2,5,4, 3,0,1", "")?;
/// let began = std::time::Instant::now();
/// let clock = || began.elapsed().as_secs_f64();
/// let mut tables = Tables::default();
/// let mut job = Job::new(&board, Solver::Optimal, 600.0).expect("this board is solvable");
/// while !job.advance(&mut tables, clock, clock() + 0.02) {
///     // Every 20 ms the caller can show the progress, or give up.
///     assert!(job.progress().at_least <= 31);
/// }
/// assert_eq!(job.solution().moves().count(), 31);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub struct Job {
    solver: Solver,
    seconds: f64,
    method: Vec<Step>,
    search: Search,
}

/// A board cannot reach its goal. [`text::verdict`](crate::text::verdict) says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolvable;

impl Job {
    /// Runs the method, if the board can be solved. Searching may go on for `seconds`.
    #[inline(never)]
    pub fn new(board: &Board, solver: Solver, seconds: f64) -> Result<Self, Unsolvable> {
        if !board.is_solvable() {
            return Err(Unsolvable);
        }
        let method = experts::method(board);
        let priority =
            if solver == Solver::Optimal { Priority::Proof } else { Priority::ShortSolution };
        let search = Search::new(board, moves_of(&method), priority);
        Ok(Self { solver, seconds, method, search })
    }

    /// The board that is being solved.
    pub fn board(&self) -> &Board {
        self.search.board()
    }

    /// The solver that was asked for.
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

    /// Sets aside part of the proof for a helper, if there is any to spare just now. The proof cannot
    /// finish until what is left of it is [taken back](Self::take_back), once.
    #[doc(hidden)]
    pub fn lend(&mut self) -> Option<Portion> {
        self.search.lend()
    }

    #[doc(hidden)]
    pub fn take_back(&mut self, portion: Portion) {
        self.search.take_back(portion);
    }

    /// The length of the best solution so far, and the best lower bound.
    pub fn progress(&self) -> Progress {
        let found = self.searched().map_or(self.method_length(), <[Move]>::len);
        Progress { at_least: self.search.lower_bound(), found }
    }

    /// The best solution so far. It has the method's steps unless search has found a shorter one.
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
    pub fn answer(&self, millis: f64, language: &Language) -> Answer {
        self.solution().answer(Switches::default(), self.board(), self.solver(), millis, language)
    }

    fn searched(&self) -> Option<&[Move]> {
        Some(self.search.best())
            .filter(|best| self.solver != Solver::Method && best.len() < self.method_length())
    }

    pub(crate) fn method_length(&self) -> usize {
        self.method.iter().map(|step| step.moves.len()).sum()
    }
}
