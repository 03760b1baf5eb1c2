//! A solver's answer as the command line prints it and the worker sends it.

use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Board, Job, Move, Solver};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

impl Job {
    /// The best answer so far; `millis` is how long the caller has spent on it.
    pub fn answer(&self, millis: f64) -> Answer {
        let solution = self.solution();
        let mut board: Board = self.board().clone();
        let mut steps = Vec::with_capacity(solution.steps.len());
        for step in &solution.steps {
            steps.push(SpokenStep {
                say: step.say(&board),
                moves: step.moves.iter().map(Move::to_string).collect(),
            });
            for &mv in &step.moves {
                board.play(mv).expect("solvers make only legal moves");
            }
        }
        let moves: Vec<String> = solution.moves().map(|mv| mv.to_string()).collect();
        let (length, lower_bound) = (moves.len(), solution.lower_bound);
        let found =
            Found { moves, length, optimal: length == lower_bound, lower_bound, steps, millis };
        if self.solver() == Solver::Optimal && !found.optimal {
            Answer::Limit(found)
        } else {
            Answer::Solved(found)
        }
    }
}
