//! The daily puzzle, its result, and the days before.

mod calendar;
mod page;
mod result;

pub use page::DailyPage;
