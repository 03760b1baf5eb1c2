//! The courses, and the Teach me that they are built on.

mod captions;
mod daily;
mod learners;
mod levels;
mod own_ways;
mod recipes;
mod task_words;
