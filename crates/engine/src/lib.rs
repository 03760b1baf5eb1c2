//! Rules, notation, solvability and solvers for permutation puzzles.
//!
//! The crate has no clock and does no I/O: callers bring the seed and decide how long to search.
//!
//! ```
//! use permuzzle_engine::{Board, Job, Solver};
//!
//! let board = Board::read("pancakes".parse()?, "3,2,4,1", "")?;
//! let mut job = Job::new(&board, Solver::Method).expect("every stack can be sorted");
//! while !job.advance(10_000) {}
//! assert!(job.solution().moves().count() <= 5);
//! # Ok::<(), permuzzle_engine::Error>(())
//! ```
#![no_std]

extern crate alloc;

mod answer;
mod board;
mod commentary;
mod error;
mod goal;
mod history;
mod job;
pub mod limits;
pub mod link;
mod method;
mod narration;
pub mod notation;
mod path;
mod permutation;
mod puzzle;
pub mod registry;
pub mod rules;
mod scramble;
mod solvability;
mod step;
pub mod words;

pub use answer::{Answer, Found, SpokenStep};
pub use board::Board;
pub use commentary::describe_move;
pub use error::Error;
pub use goal::Goal;
pub use history::History;
pub use job::{Job, Progress, Solution, Solver};
pub use puzzle::Puzzle;
pub use rules::{Action, Move};
pub use solvability::Verdict;
pub use step::{Reason, Step};

/// A label, size or colour. Only burnt pieces are negative.
pub type Piece = i16;
