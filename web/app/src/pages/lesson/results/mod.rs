//! The class's codes: taken in, marked, and shown.

mod by_question;
mod camera_reader;
mod inbox;
mod marks_table;
mod replay;
mod report;
mod use_code_files;
mod view;

pub use view::ResultsView;
