//! Solving a board: its expert's method first, and then search for something shorter.

mod answer;
pub(super) mod experts;
mod helper;
mod job;
mod scheduler;
#[cfg(test)]
mod tests;

pub use self::{
    answer::{Answer, Found, SpokenStep},
    helper::Helper,
    job::{Job, Unsolvable},
};
