//! A lesson on paper.

mod answer_key;
mod limit;
mod notes;
mod printed_challenge;
mod sheet_number;
mod use_drawn;
mod worksheet;
mod written_moves;

pub use answer_key::AnswerKey;
pub use limit::size_refusal;
pub use notes::Notes;
pub use worksheet::Worksheet;
