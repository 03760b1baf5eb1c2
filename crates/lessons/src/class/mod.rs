//! A class's hand-ins: reading them, marking them, and summing them up.

mod column;
mod export;
mod marks;
mod received;
mod summary;

pub use self::{
    column::Column,
    export::{Cell, gradebook_csv, results_table},
    marks::{ClassMarks, MarkedAnswer, MarkedRow},
    received::{HandIn, HandedAnswer, LookAlike, Received, RefusedCode},
    summary::{AnswerGroup, CommonAnswer, QuestionSummary},
};
