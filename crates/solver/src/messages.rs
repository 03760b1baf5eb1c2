use permuzzle_engine::{Answer, Board, Progress, Solver, notation::write_position};
use serde::{Deserialize, Serialize};

/// Raise this when a message changes, so that a page refuses a cached worker of another release.
pub const PROTOCOL: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Replaces any job in hand.
    Solve(Task),
    /// Asks for this job's best answer now.
    Finish(u32),
    Cancel(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// Comes back in each reply, so that a late one is not taken for a later job's.
    pub job: u32,
    pub puzzle: String,
    pub position: String,
    pub goal: String,
    pub solver: Solver,
    pub seconds: f64,
}

impl Task {
    pub fn new(job: u32, board: &Board, solver: Solver) -> Self {
        let (puzzle, position, goal) =
            (board.puzzle().to_string(), write_position(board.pieces()), board.goal().to_string());
        Self { job, puzzle, position, goal, solver, seconds: solver.usual_seconds() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// The worker has loaded, and speaks this protocol.
    Ready(u32),
    /// The worker could not load or has broken, for this reason.
    Failed(String),
    Progress {
        job: u32,
        progress: Progress,
        seconds: f64,
    },
    /// `focus` has, for each step, the places of the pieces that it is about.
    Answer {
        job: u32,
        answer: Answer,
        focus: Vec<Vec<usize>>,
    },
}
