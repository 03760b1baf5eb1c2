//! Lessons, the built-in challenges, a student's work, and the formats that carry them.
//!
//! Every format has a version, and `tests/samples` has a sample of each that must always open.

mod attempt;
pub mod catalog;
mod code;
mod csv;
mod error;
mod file;
mod hand_in;
mod lesson;
pub mod limits;
mod link;
mod saved_work;

pub use attempt::{Attempt, Help, Outcome, Praise};
pub use csv::results_csv;
pub use error::LessonError;
pub use hand_in::{CodeError, HandIn, MarkedAttempt, Received, RefusedCode};
pub use lesson::{Allow, Challenge, Lesson};
pub use saved_work::SavedWork;
