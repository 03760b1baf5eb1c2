//! Asking each kind of question, marking a reply to it, and its answer key.

mod asking;
mod boards;
mod construct;
mod cycles;
mod fault;
mod feedback;
mod generators;
mod key;
mod key_entry;
mod mark;
mod number;
mod possible;
mod predict;

pub use feedback::Mark;
pub use key_entry::KeyEntry;
pub use possible::Why;
