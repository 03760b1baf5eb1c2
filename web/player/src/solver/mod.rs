//! The page's one solver. It starts on first use, serves every board, keeps its tables, and is
//! replaced at the next request if it breaks.

mod client;
mod connection;
mod task_handle;

pub(crate) use client::{next_task_id, send};
pub use task_handle::TaskHandle;
