//! Making positions that meet a constraint.

mod generated;
mod generator;
mod walk;

pub use generated::{Generated, Remark};
pub use generator::{Constraint, Generator};
