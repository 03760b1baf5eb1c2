//! A robot that flips pancakes as it is told. A [`Robot`] is a list of [`Block`]s, a
//! [`RobotRun`] follows it on one stack, and a [`Trial`] on every small stack and some larger ones.
//!
//! ```
//! use permuzzle_robot::{Robot, Trial, TrialResult};
//!
//! let robot: Robot = "until,biggest,if-not-top,under,end,unsorted,end".parse()?;
//! let mut trial = Trial::new(robot, false);
//! while !trial.advance() {}
//! let TrialResult::Sorts { worst, .. } = trial.result() else { panic!() };
//! assert_eq!(worst[8 - 1].flips, 13);
//! # Ok::<(), permuzzle_robot::RobotError>(())
//! ```

mod block;
mod larger_stacks;
mod robot;
mod run;
mod trial;

pub use block::{Block, Condition, Spatula, Target};
pub use larger_stacks::LARGEST_WATCHED;
pub use robot::{Robot, RobotError};
pub use run::{Effect, Ending, RobotRun};
pub use trial::{Sample, Trial, TrialResult, WorstCase, largest_tried, pancake_number};
