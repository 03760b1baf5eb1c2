//! What passes between a page and the solver. Once it has loaded the solver posts [`PROTOCOL`] as a
//! number, or if it breaks, the reason as a string. All else is bytes from [`encode`].

use permuzzle_engine::{
    Board, Found, Made, Progress, Solver, Wish,
    maths::{FloodReport, Level, ParityTally},
    notation::write_position,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Raise this when a message changes, so that a page refuses a cached solver of another release.
pub const PROTOCOL: u32 = 2;

/// Each names a job, so that a late report is not taken for a later job's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start(u32, Task),
    /// Asks for the job's last report now.
    Finish(u32),
    Cancel(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: String,
    pub position: String,
    pub goal: String,
    pub work: Work,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Solve {
        solver: Solver,
        seconds: f64,
    },
    Census {
        seed: u64,
    },
    Flood {
        two_sided: bool,
        megabytes: u32,
    },
    /// On permutations of as many items as the board has: all, or a count of samples and a seed.
    ParityCheck {
        samples: Option<(u64, u64)>,
    },
    /// Positions of the board's pieces.
    Order {
        wish: Wish,
        count: u8,
        seed: u64,
    },
}

impl Task {
    pub fn new(board: &Board, work: Work) -> Self {
        let (puzzle, position, goal) =
            (board.puzzle().to_string(), write_position(board.pieces()), board.goal().to_string());
        Self { puzzle, position, goal, work }
    }

    pub(crate) fn board(&self) -> Option<Board> {
        Board::read(self.puzzle.parse().ok()?, &self.position, &self.goal).ok()
    }

    /// Solving for the usual time.
    pub fn solve(board: &Board, solver: Solver) -> Self {
        Self::new(board, Work::Solve { solver, seconds: solver.usual_seconds() })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// This comes first so that the benchmarks can read it as the first byte.
    pub is_last: bool,
    pub job: u32,
    /// How much of its time, memory or work the job has used, from 0 to 1.
    pub share: f64,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Bounds(Progress),
    /// With, for each step, the places of the pieces that it is about.
    Solution(Found, Vec<Vec<usize>>),
    Unsolvable(String),
    /// The task was refused, or the solver has broken.
    Failure(String),
    Census(Vec<Level>),
    Flood(FloodReport),
    Parity(ParityTally),
    Made(Made),
}

impl Report {
    pub fn last(job: u32, finding: Finding) -> Self {
        Self { is_last: true, job, share: 1.0, finding }
    }
}

/// A message as postcard bytes.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
