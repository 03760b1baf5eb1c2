use alloc::{vec, vec::Vec};
use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Board, Error, Move, Reason, Step, Tables, Verdict,
    error::excerpt,
    method,
    search::{Aim, Search},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solver {
    /// A procedure that a person can learn.
    Method,
    /// The shortest found in the time given, and never longer than the method.
    #[default]
    Fast,
    /// The shortest, proved.
    Optimal,
}

impl Solver {
    pub const ALL: [Self; 3] = [Self::Method, Self::Fast, Self::Optimal];

    /// How long to search when the user does not say.
    pub fn usual_seconds(self) -> f64 {
        if self == Self::Optimal { 60.0 } else { 1.0 }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Fast => "fast",
            Self::Optimal => "optimal",
        }
    }
}

impl FromStr for Solver {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.into_iter().find(|solver| solver.name().eq_ignore_ascii_case(text));
        named.ok_or_else(|| Error::UnknownSolver(excerpt(text)))
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A way to the goal, and a length that no way can beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub steps: Vec<Step>,
    pub lower_bound: usize,
}

impl Solution {
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().flat_map(|step| step.moves.iter().copied())
    }

    /// The solution's length, with its lower bound.
    pub fn progress(&self) -> Progress {
        Progress { at_least: self.lower_bound, found: self.moves().count() }
    }
}

/// What a search knows so far: the shortest solution has from `at_least` to `found` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub at_least: usize,
    pub found: usize,
}

impl Progress {
    /// Whether what was found is proved to be shortest.
    pub fn is_exact(self) -> bool {
        self.at_least >= self.found
    }
}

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
        if !crate::solvability::is_solvable(board) {
            return Err(board.verdict());
        }
        let method = method::solve(board);
        let aim = if solver == Solver::Optimal { Aim::Proof } else { Aim::Short };
        let search = Search::new(board, method::moves(&method), aim);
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

    fn searched(&self) -> Option<&[Move]> {
        Some(self.search.best())
            .filter(|best| self.solver != Solver::Method && best.len() < self.method_length())
    }

    pub(crate) fn method_length(&self) -> usize {
        self.method.iter().map(|step| step.moves.len()).sum()
    }
}
