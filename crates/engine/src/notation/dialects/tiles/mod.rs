//! How sliding tiles are written.

mod dialect;
mod forms;
