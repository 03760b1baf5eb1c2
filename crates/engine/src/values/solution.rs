//! The three solvers, and what they find.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    error::{Error, excerpt, invalid},
    moves::Move,
    step::Step,
};

/// A way to solve a board. Each starts from the method's solution, so each always has an answer.
///
/// ```
/// use permuzzle_engine::Solver;
///
/// assert_eq!("optimal".parse::<Solver>()?, Solver::Optimal);
/// assert_eq!(Solver::default().to_string(), "fast");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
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
    /// Every solver.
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
        named.ok_or_else(|| invalid!(error_unknown_solver, text = excerpt(text)))
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Whether a board can reach its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    Solvable,
    Impossible,
    /// Equal pieces can be matched with the goal's in too many ways to try. This is rare, and only
    /// for a custom puzzle or a board with only some moves.
    Unknown,
}

impl Solvability {
    pub(crate) fn decided(is_solvable: bool) -> Self {
        if is_solvable { Self::Solvable } else { Self::Impossible }
    }

    /// Whether the goal can be reached, if that is known.
    pub fn known(self) -> Option<bool> {
        (self != Self::Unknown).then_some(self == Self::Solvable)
    }
}

/// Why a solver has no solution. [`text::unsolved`](crate::text::unsolved) puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsolved {
    /// There is none.
    Impossible,
    /// The time ran out before it was [known](Solvability::Unknown) whether there is one.
    Undecided,
    /// There is one, but the method's is past [`limits::SOLUTION_MOVES`](crate::limits::SOLUTION_MOVES).
    TooLong,
    /// The solver has not got so far yet.
    Unfinished,
}

/// A way to the goal, and a length that no way can beat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    /// The steps in order, or none if the board is solved already.
    pub steps: Vec<Step>,
    /// No solution has fewer moves than this.
    pub lower_bound: usize,
}

impl Solution {
    /// The moves of every step, in order.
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
    /// The best lower bound.
    pub at_least: usize,
    /// The length of the best solution.
    pub found: usize,
}

impl Progress {
    /// Whether what was found is proved to be shortest.
    pub fn is_exact(self) -> bool {
        self.at_least >= self.found
    }
}
