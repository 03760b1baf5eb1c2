//! The courses at `#learn`. Each is a file in catalog/, whose format is in build.rs, and its words
//! are in `locales/en/course-*.ftl`.

mod course;
mod positions;
mod task;
mod words;

pub use course::{COURSES, Course, Level, Question, Step};
pub use task::{Help, Standing, Task};
pub use words::Words;
