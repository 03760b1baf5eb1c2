//! The one way to keep anything: typed records that can be read, updated and watched.
//!
//! Each thing has a key of its own, so that damage to one, or another tab's write, touches no other.
//! Reading never writes. An update starts from what is stored now, never from a page's older copy.

mod record;
mod storage;
mod store;
#[cfg(test)]
mod tests;

pub use record::{Plain, Record, is_for_this_tab};
pub use storage::{MemoryStorage, Storage};
pub use store::{Problem, Records};
