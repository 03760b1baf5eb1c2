//! A solver's answer as the command line prints it and the element gives it.

use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Board, Move, Solution, Solver};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Answer {
    Solved(Found),
    /// `optimal` ran out of time or memory; this is the best it has.
    Limit(Found),
    Unsolvable {
        reason: String,
    },
    Error {
        reason: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Found {
    pub moves: Vec<String>,
    pub length: usize,
    /// True only when it is proved that nothing is shorter.
    pub optimal: bool,
    pub lower_bound: usize,
    pub steps: Vec<SpokenStep>,
    pub millis: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpokenStep {
    pub say: String,
    pub moves: Vec<String>,
}

impl Answer {
    /// Whether what a solver found falls short of its promise.
    pub fn is_at_limit(solver: Solver, found: &Found) -> bool {
        solver == Solver::Optimal && !found.optimal
    }
}

impl Solution {
    /// This solution of `board` in English, as `solver` would answer with it after `millis`.
    ///
    /// # Panics
    ///
    /// If the moves cannot be played on `board`.
    #[inline(never)]
    pub fn answer(&self, board: &Board, solver: Solver, millis: f64) -> Answer {
        let mut board = board.clone();
        let mut steps = Vec::new();
        for step in &self.steps {
            let moves = step.moves.iter().map(Move::to_string).collect();
            steps.push(SpokenStep { say: step.say(&board), moves });
            for &mv in &step.moves {
                board.play(mv).expect("a solution has only legal moves");
            }
        }
        let progress = self.progress();
        let found = Found {
            moves: self.moves().map(|mv| mv.to_string()).collect(),
            length: progress.found,
            optimal: progress.is_exact(),
            lower_bound: self.lower_bound,
            steps,
            millis,
        };
        if Answer::is_at_limit(solver, &found) {
            Answer::Limit(found)
        } else {
            Answer::Solved(found)
        }
    }
}
