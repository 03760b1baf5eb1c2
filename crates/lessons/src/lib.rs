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
mod merge;
mod received;
mod saved_work;
mod versions;

pub use attempt::{Attempt, Help, Outcome, Praise};
pub use csv::results_csv;
pub use error::LessonError;
pub use hand_in::{CodeError, MarkedAttempt};
pub use lesson::{Allow, Challenge, Lesson};
pub use received::{Column, HandIn, Received, RefusedCode};
pub use saved_work::SavedWork;
pub use versions::Versions;
