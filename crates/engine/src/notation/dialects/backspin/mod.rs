//! How Backspin is written.

mod dialect;
mod forms;
