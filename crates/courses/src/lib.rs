//! The paths at `#learn`, and the daily puzzle. Each path is a course, a file in catalog/, whose format is in build.rs, and its words
//! are in `locales/en/course-*.ftl`.

mod course;
mod daily;
mod positions;
mod task;
mod words;

pub use course::{COURSES, Course, Level, Question, SetPuzzle, Step};
pub use daily::Day;
pub use task::{Help, Standing, Task};
pub use words::Words;
