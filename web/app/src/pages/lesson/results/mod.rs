//! The class's codes, pasted in and replayed.

mod marks_table;
mod replay;
mod report;
mod view;

pub use view::ResultsView;
