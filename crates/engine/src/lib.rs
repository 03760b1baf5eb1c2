//! Rules, notation, solvability and solvers for permutation puzzles.
//!
//! The crate has no clock and does no I/O: callers bring the seed and decide how long to search.
//!
//! ```
//! use permuzzle_engine::{Board, Job, Solver, Tables};
//!
//! let board = Board::read("pancakes".parse()?, "3,2,4,1", "")?;
//! let began = std::time::Instant::now();
//! let mut job = Job::new(&board, Solver::Optimal, 60.0).expect("every stack can be sorted");
//! job.advance(&mut Tables::default(), || began.elapsed().as_secs_f64(), f64::INFINITY);
//! assert_eq!((job.progress().at_least, job.progress().found), (3, 3));
//! # Ok::<(), permuzzle_engine::Error>(())
//! ```
#![cfg_attr(not(test), no_std)]

extern crate alloc;
#[cfg(test)]
extern crate self as permuzzle_engine;

mod answer;
mod board;
pub mod cases;
mod deprecated;
mod error;
mod generate;
mod guide;
mod history;
mod job;
pub mod limits;
pub mod link;
pub mod maths;
mod memory;
mod method;
pub mod notation;
mod path;
mod puzzle;
mod puzzles;
pub mod registry;
pub mod rules;
mod search;
mod solution;
mod step;
pub mod text;
mod traits;
mod verdict;

pub use answer::{Answer, Found, SpokenStep};
pub use board::{Board, Parsed};
#[doc(hidden)]
#[expect(deprecated)]
pub use deprecated::{Made, Order, Wish, describe_move, sort_few, words};
pub use error::{Error, excerpt};
pub use generate::{Constraint, Generated, Generator, Remark};
pub use guide::Guide;
pub use history::History;
pub use job::Job;
pub use permuzzle_messages::Message;
pub use puzzles::Puzzle;
pub use rules::{Action, Move, goal::Goal, pieces::Piece};
pub use search::Tables;
pub use solution::{Progress, Solution, Solver};
pub use step::{Reason, Step};
pub use verdict::Verdict;
