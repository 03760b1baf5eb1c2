//! A lesson on paper.

mod answer_key;
mod notes;
mod question;
mod sheet;
mod worksheet;

pub use answer_key::AnswerKey;
pub use notes::Notes;
pub use worksheet::Worksheet;
