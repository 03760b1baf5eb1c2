//! The class's codes: taken in, marked, and shown.

mod by_question;
mod exports;
mod inbox;
mod marks_table;
mod replay;
mod report;
mod rows_dialog;
mod use_code_files;
mod use_results;
mod view;

pub use view::ResultsView;
