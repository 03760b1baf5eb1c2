//! Teach me: methods that a person can remember, one small aim at a time.
//!
//! A puzzle's `teaching.rs` looks at a position and gives an [`Aim`]. A [`Tutor`] follows a
//! learner's moves, and asks for a new aim when one is reached or the learner goes another way.

mod examples;
mod other_way;
mod touch;
mod tutor;

pub use self::{touch::places_to_touch, tutor::Tutor};
pub use crate::puzzles::{Aim, MethodStage, Relocation, Sequence};
