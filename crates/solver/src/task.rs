//! What the solver can be asked to do.

use permuzzle_engine::{Board, Constraint, Solver, notation::write_position};
use serde::{Deserialize, Serialize};

/// A board, written as it is in a link, and what to do with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: String,
    pub position: String,
    pub goal: String,
    pub kind: TaskKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TaskKind {
    Solve {
        solver: Solver,
        seconds: f64,
    },
    Census {
        seed: u64,
    },
    BreadthFirstSearch {
        two_sided: bool,
        megabytes: u32,
    },
    /// Checks permutations of as many items as the board has: a sample, or else all of them.
    ParityCheck {
        sampling: Option<Sampling>,
    },
    /// Makes positions of the board's pieces.
    Generate {
        constraint: Constraint,
        count: u8,
        seed: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sampling {
    pub count: u64,
    pub seed: u64,
}

impl Task {
    pub fn new(board: &Board, kind: TaskKind) -> Self {
        Self {
            puzzle: board.puzzle().to_string(),
            position: write_position(board.pieces()),
            goal: board.goal().to_string(),
            kind,
        }
    }

    /// Solves a board in the solver's usual time.
    pub fn solve(board: &Board, solver: Solver) -> Self {
        Self::new(board, TaskKind::Solve { solver, seconds: solver.usual_seconds() })
    }

    pub(crate) fn board(&self) -> Option<Board> {
        Board::read(self.puzzle.parse().ok()?, &self.position, &self.goal).ok()
    }
}
