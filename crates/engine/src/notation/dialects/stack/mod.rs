//! How stacks and shelves are written.

mod dialect;
mod doubts;
mod enclosure;
mod forms;
