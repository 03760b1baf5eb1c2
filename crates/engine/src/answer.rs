//! A solver's answer as the command line prints it and the element gives it.

use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{Board, Job, Move, Solution, Solver};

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

impl Job {
    /// The best answer so far; `millis` is how long the caller has spent on it.
    pub fn answer(&self, millis: f64) -> Answer {
        let (found, _) = self.found(millis);
        if Answer::is_at_limit(self.solver(), &found) {
            Answer::Limit(found)
        } else {
            Answer::Solved(found)
        }
    }

    /// The best solution in words, and for each step the places of the pieces that it is about.
    #[inline(never)]
    pub fn found(&self, millis: f64) -> (Found, Vec<Vec<usize>>) {
        let Solution { steps: plain, lower_bound } = self.solution();
        let mut board: Board = self.board().clone();
        let (mut moves, mut steps, mut focus) = (Vec::new(), Vec::new(), Vec::new());
        for step in plain {
            let written: Vec<String> = step.moves.iter().map(Move::to_string).collect();
            moves.extend_from_slice(&written);
            steps.push(SpokenStep { say: step.say(&board), moves: written });
            for &mv in &step.moves {
                board.play(mv).expect("solvers make only legal moves");
            }
            focus.push(step.focus);
        }
        let length = moves.len();
        (Found { moves, length, optimal: length == lower_bound, lower_bound, steps, millis }, focus)
    }
}
