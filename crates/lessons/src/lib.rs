//! Lessons, the built-in challenges, a student's work, and the formats that carry them.
//!
//! Every format has a version, and `tests/samples` has a sample of each that must always open.

pub mod catalog;
mod code;
mod csv;
mod fault;
mod file;
mod hand_in;
mod lesson;
pub mod limits;
mod link;
mod work;

pub use csv::results_csv;
pub use fault::Fault;
pub use hand_in::{Flag, HandIn, Received};
pub use lesson::{Allow, Challenge, Lesson};
pub use work::{Attempt, Help, Outcome, Work};
