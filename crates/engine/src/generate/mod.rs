//! Making positions: random scrambles, and positions that meet a constraint.

mod generated;
mod generator;
mod scramble;
mod upper_bounds;
mod walk;

pub use generated::{Generated, Remark};
pub use generator::{Constraint, Generator};
