//! Lessons, their questions and how those are marked, a student's work, and the formats that carry
//! them.
//!
//! Every format has a version, and `tests/samples` has a sample of each that must always open.

mod arithmetic;
mod attempt;
pub mod catalog;
mod challenge;
mod class;
mod error;
mod findings;
mod formats;
mod lesson;
pub mod limits;
mod lms;
mod marking;
mod merge;
mod named_position;
mod outcome;
mod own_positions;
mod paper;
mod question;
mod reply;
mod saved_work;
mod score;
mod solutions;
mod student;

pub use attempt::{Attempt, Help};
pub use challenge::{Challenge, Seed};
pub use class::{
    AnswerGroup, Cell, ClassMarks, Column, CommonAnswer, HandIn, HandedAnswer, LookAlike,
    MarkedAnswer, MarkedRow, QuestionSummary, Received, RefusedCode, gradebook_csv, results_table,
};
pub use error::LessonError;
pub use findings::Findings;
pub use formats::{
    BackedUpLesson, Backup, CodeError, Results, SCORM_LESSON_ID, Sender, SuspendData, Versions,
    checksum, name_in_code, scorm_package,
};
pub use lesson::{Allow, Lesson, Scoring};
pub use lms::{Bookmark, Grade, Lms, LmsSession, LmsStudent, Reported};
pub use marking::{KeyEntry, Mark, Why};
pub use outcome::{Outcome, Praise};
pub use paper::ball_move_on_paper;
pub use question::{Choice, Question};
pub use reply::{Replies, Reply};
pub use saved_work::{SavedWork, Submission};
pub use score::{Assessment, Credit, Score};
pub use solutions::{Need, SolutionRequest, SolutionState};
pub use student::{Student, StudentId};
