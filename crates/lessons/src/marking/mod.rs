//! Asking each kind of question, marking a reply to it, and its answer key.

mod asking;
mod boards;
mod construct;
mod fault;
mod feedback;
mod key;
mod mark;
mod number;
mod possible;
mod predict;

pub(crate) use boards::after;
pub use feedback::Mark;
pub use key::KeyEntry;
pub use possible::Why;
