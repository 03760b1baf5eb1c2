//! What passes between a page and the solver. Once it has loaded the solver posts [`PROTOCOL`] as a
//! number, or if it breaks, the reason as a string. All else is bytes from [`encode`].

use permuzzle_engine::{
    Generated, Progress, Solution, Unsolved,
    maths::{BreadthFirstReport, Level, ParityTally},
    quests::FewPieces,
};
use permuzzle_robot::TrialResult;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Failure, Task};

/// The version of these types. Raise it when any of them changes, so that a page refuses a cached
/// solver from another release.
pub const PROTOCOL: u32 = 11;

/// The id in every request and report, which keeps a late report from being taken for a later
/// task's.
pub type TaskId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Start(TaskId, Task),
    /// Asks for the task's last report now.
    Finish(TaskId),
    Cancel(TaskId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// Whether the task has ended. It comes first so that the benchmarks can read it as one byte.
    pub is_last: bool,
    pub id: TaskId,
    /// How much of its time, memory or work the task has used, from 0 to 1.
    pub share: f64,
    pub finding: Finding,
}

/// What a task has found so far. It holds no text: the page puts it in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Bounds(Progress),
    Solution {
        solution: Solution,
        /// How long the solver spent on it.
        millis: f64,
    },
    Unsolved(Unsolved),
    Failure(Failure),
    Census(Vec<Level>),
    BreadthFirstSearch(BreadthFirstReport),
    Parity(ParityTally),
    Generated(Generated),
    Trial(TrialResult),
    Count(usize),
    FewPieces(Vec<FewPieces>),
    /// Moves as they are written, or none if none were found.
    MovesOfOrder(Vec<String>),
}

impl Report {
    pub fn last(id: TaskId, finding: Finding) -> Self {
        Self { is_last: true, id, share: 1.0, finding }
    }
}

/// A request or a report as postcard bytes.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
