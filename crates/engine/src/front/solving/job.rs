//! Solving a board a slice at a time.

use alloc::{boxed::Box, vec, vec::Vec};

use permuzzle_messages::Language;

use super::{
    answer::Answer,
    experts,
    scheduler::{Priority, Search},
};
use crate::{
    notation::Switches,
    puzzles::{Plan, moves_of, plan},
    rules::Board,
    search::{Portion, SLICE, Tables},
    values::{Move, Progress, Reason, Sliced, Solution, Solver, Step, Unsolved, limits},
};

/// One board being solved, a slice at a time. It has a solution from the moment it is made, unless
/// its puzzle is a custom one or it has only some moves. Then the verdict and the method take slices too,
/// and [`unsolved`](Self::unsolved) says how they have gone.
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
    board: Board,
    solver: Solver,
    seconds: f64,
    state: State,
}

enum State {
    /// The general code is deciding the board, and running its method.
    Planning(Sliced<'static, Result<Plan, Unsolved>>),
    Searching {
        method: Vec<Step>,
        search: Box<Search>,
    },
    Failed(Unsolved),
}

/// A board cannot reach its goal. [`text::verdict`](crate::text::verdict) says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolvable;

impl State {
    fn searching(board: &Board, solver: Solver, method: Vec<Step>) -> Self {
        let priority =
            if solver == Solver::Optimal { Priority::Proof } else { Priority::ShortSolution };
        Self::Searching { search: Search::new(board, moves_of(&method), priority).into(), method }
    }
}

impl Job {
    /// Runs a puzzle's own method, if the board can be solved. Searching may go on for `seconds`.
    #[inline(never)]
    pub fn new(board: &Board, solver: Solver, seconds: f64) -> Result<Self, Unsolvable> {
        let state = if board.move_set().is_some() && !board.is_solved() {
            let board = board.clone();
            State::Planning(Sliced::new(async move |meter| plan(&board, meter).await))
        } else if board.is_solved() || board.is_solvable() {
            State::searching(board, solver, experts::method(board))
        } else {
            return Err(Unsolvable);
        };
        Ok(Self { board: board.clone(), solver, seconds, state })
    }

    /// The board that is being solved.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The solver that was asked for.
    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// Works until `clock`, the seconds since just before [`Job::new`], passes `pause`.
    /// Returns whether the job is over: proved, out of time, or out of memory.
    pub fn advance(
        &mut self,
        tables: &mut Tables,
        mut clock: impl FnMut() -> f64,
        pause: f64,
    ) -> bool {
        // Wording and sending an answer of many thousand moves takes time too.
        const SECONDS_A_MOVE: f64 = 15e-6;
        loop {
            match &mut self.state {
                State::Failed(_) => return true,
                State::Searching { search, .. } => {
                    let deadline = self.seconds - SECONDS_A_MOVE * search.best().len() as f64;
                    return self.solver == Solver::Method
                        || search.advance(tables, &mut clock, pause, deadline);
                }
                State::Planning(planning) => {
                    let now = clock();
                    planning.set_has_time(now < self.seconds);
                    match planning.advance(SLICE) {
                        Some(Ok(plan)) => self.follow(plan),
                        Some(Err(why)) => self.state = State::Failed(why),
                        None if now >= pause => return false,
                        None => {}
                    }
                }
            }
        }
    }

    #[inline]
    fn follow(&mut self, mut plan: Plan) {
        self.state = State::searching(&self.board, self.solver, core::mem::take(&mut plan.steps));
        if let State::Searching { search, .. } = &mut self.state
            && self.solver != Solver::Method
        {
            search.follow(plan);
        }
    }

    /// Sets aside part of the proof for a helper, if there is any to spare just now. The proof cannot
    /// finish until what is left of it is [taken back](Self::take_back), once.
    #[doc(hidden)]
    pub fn lend(&mut self) -> Option<Portion> {
        if let State::Searching { search, .. } = &mut self.state { search.lend() } else { None }
    }

    #[doc(hidden)]
    pub fn take_back(&mut self, portion: Portion) {
        if let State::Searching { search, .. } = &mut self.state {
            search.take_back(portion);
        }
    }

    /// Why there is no solution, or none yet.
    pub fn unsolved(&self) -> Option<Unsolved> {
        match self.state {
            State::Planning(_) => Some(Unsolved::Unfinished),
            State::Searching { .. } => None,
            State::Failed(why) => Some(why),
        }
    }

    /// The length of the best solution so far, and the best lower bound. While the job is
    /// [unsolved](Self::unsolved), the length is `usize::MAX`.
    pub fn progress(&self) -> Progress {
        let State::Searching { method, search } = &self.state else {
            return Progress { at_least: 1, found: usize::MAX };
        };
        let found = self.searched().map_or(length_of(method), <[Move]>::len);
        Progress { at_least: search.lower_bound(), found }
    }

    /// The best solution so far. It has the method's steps unless search has found a shorter one.
    ///
    /// # Panics
    ///
    /// If the job is [unsolved](Self::unsolved).
    pub fn solution(&self) -> Solution {
        let State::Searching { method, search } = &self.state else {
            panic!("the job has no solution")
        };
        let mut board = self.board.clone();
        let step = |&mv: &Move| {
            let action = board.action(mv).expect("search makes only legal moves");
            let _ = board.play(mv);
            Step {
                reason: Reason::Searched,
                moves: vec![mv],
                focus: action.moved(board.pieces().len()).collect(),
            }
        };
        let steps = match self.searched() {
            None => method.clone(),
            // No game holds so many moves, and a sentence for each would fill the memory.
            Some(moves) if moves.len() > limits::MOVES => {
                vec![Step { reason: Reason::Searched, moves: moves.into(), focus: Vec::new() }]
            }
            Some(moves) => moves.iter().map(step).collect(),
        };
        Solution { steps, lower_bound: search.lower_bound() }
    }

    /// The best answer so far; `millis` is how long the caller has spent on it.
    pub fn answer(&self, millis: f64, language: &Language) -> Answer {
        match self.unsolved() {
            Some(why) => why.answer(&self.board, language),
            None => self.solution().answer(
                Switches::default(),
                &self.board,
                self.solver,
                millis,
                language,
            ),
        }
    }

    fn searched(&self) -> Option<&[Move]> {
        let State::Searching { method, search } = &self.state else { return None };
        Some(search.best())
            .filter(|best| self.solver != Solver::Method && best.len() < length_of(method))
    }

    /// The length of the method's solution, once there is one.
    pub(crate) fn method_length(&self) -> Option<usize> {
        if let State::Searching { method, .. } = &self.state {
            Some(length_of(method))
        } else {
            None
        }
    }
}

fn length_of(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.moves.len()).sum()
}
