//! A class's hand-ins: reading them, marking them, and summing them up.

mod csv;
mod marks;
mod received;
mod summary;

pub use self::{
    csv::results_csv,
    marks::{ClassMarks, Score},
    received::{Column, HandIn, HandedAnswer, Received, RefusedCode},
    summary::{CommonAnswer, QuestionSummary},
};
