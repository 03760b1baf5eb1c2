//! Lessons, their questions and how those are marked, a student's work, and the formats that carry
//! them.
//!
//! Every format has a version, and `tests/samples` has a sample of each that must always open.

mod attempt;
pub mod catalog;
mod challenge;
mod class;
mod error;
mod findings;
mod formats;
mod lesson;
pub mod limits;
mod marking;
mod merge;
mod outcome;
mod own_positions;
mod question;
mod reply;
mod saved_work;
mod solutions;

pub use attempt::{Attempt, Help};
pub use challenge::{Challenge, Seed};
pub use class::{
    ClassMarks, Column, CommonAnswer, HandIn, HandedAnswer, QuestionSummary, Received, RefusedCode,
    Score, results_csv,
};
pub use error::LessonError;
pub use findings::Findings;
pub use formats::{
    Bookmark, CodeError, Grade, SCORM_LESSON_ID, Suspended, Versions, holds_code, name_in_code,
    scorm_package,
};
pub use lesson::{Allow, Lesson};
pub use marking::{KeyEntry, Mark, Why};
pub use outcome::{Outcome, Praise};
pub use question::{Choice, Question};
pub use reply::{Replies, Reply};
pub use saved_work::{SavedWork, Submission};
pub use solutions::{Need, SolutionRequest, SolutionState};
