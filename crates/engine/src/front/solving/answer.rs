//! A solver's answer as the command line prints it and the element gives it.

use alloc::{string::String, vec::Vec};

use permuzzle_messages::Language;
use serde::{Deserialize, Serialize};

use crate::{
    front::text,
    notation::Switches,
    rules::Board,
    values::{Solution, Solver, Unsolved},
};

/// What came of solving a board. It serialises as the JSON that the command line
/// prints.
///
/// ```
/// use permuzzle_engine::{Answer, Board, Job, Language, Solver};
///
/// let board = Board::read("pancakes".parse()?, "2,1,3", "")?;
/// let job = Job::new(&board, Solver::Method, 0.0).expect("every stack can be sorted");
/// let answer = job.answer(0.0, Language::ENGLISH);
/// let Answer::Solved(found) = answer else { panic!("the method always finishes") };
/// assert_eq!(found.moves, ["2"]);
/// assert!(found.optimal);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Answer {
    /// The solver kept its promise.
    Solved(Found),
    /// `optimal` ran out of time or memory; this is the best it has.
    Limit(Found),
    /// The goal cannot be reached.
    Unsolvable { reason: String },
    /// There is no solution to give, and no proof that none exists.
    Unknown { reason: String },
    /// The input was refused.
    Error { reason: String },
}

/// A solution as text, with what is known about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    /// Every move, as it is written.
    pub moves: Vec<String>,
    /// How many moves there are.
    pub length: usize,
    /// Whether it is proved that nothing is shorter.
    pub optimal: bool,
    /// No solution has fewer moves than this.
    pub lower_bound: usize,
    /// The same moves, grouped and explained.
    pub steps: Vec<SpokenStep>,
    /// The time that solving took, in milliseconds.
    pub millis: f64,
}

/// A [`Step`](crate::Step) as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpokenStep {
    /// What the step does.
    pub say: String,
    pub moves: Vec<String>,
}

impl Unsolved {
    /// This in words, as the answer for `board`.
    #[inline(never)]
    pub fn answer(self, board: &Board, language: &Language) -> Answer {
        let reason = text::unsolved(board, self).text(language);
        if self == Self::Impossible {
            Answer::Unsolvable { reason }
        } else {
            Answer::Unknown { reason }
        }
    }
}

impl Solution {
    /// This solution of `board` in words, as `solver` would answer with it after `millis`. The moves
    /// are written for a reader with these `switches`.
    ///
    /// # Panics
    ///
    /// If the moves cannot be played on `board`.
    #[inline(never)]
    pub fn answer(
        &self,
        switches: Switches,
        board: &Board,
        solver: Solver,
        millis: f64,
        language: &Language,
    ) -> Answer {
        let mut board = board.clone();
        let mut steps = Vec::new();
        for step in &self.steps {
            let moves = step.moves.iter().map(|&mv| switches.write(mv)).collect();
            steps.push(SpokenStep { say: text::step(step, &board).text(language), moves });
            for &mv in &step.moves {
                board.play(mv).expect("a solution has only legal moves");
            }
        }
        let progress = self.progress();
        let found = Found {
            moves: self.moves().map(|mv| switches.write(mv)).collect(),
            length: progress.found,
            optimal: progress.is_exact(),
            lower_bound: self.lower_bound,
            steps,
            millis,
        };
        if solver == Solver::Optimal && !found.optimal {
            Answer::Limit(found)
        } else {
            Answer::Solved(found)
        }
    }
}
