//! Teach me: methods that a person can remember, one small aim at a time.
//!
//! A puzzle's `teaching.rs` looks at a position and gives an [`Aim`]. A [`Tutor`] follows a
//! learner's moves, and asks for a new aim when one is reached or the learner goes another way.

mod aim;
mod other_way;
mod sequence;
mod touch;
mod tutor;

pub use aim::{Aim, MethodStage};
pub use sequence::Sequence;
pub use touch::places_to_touch;
pub use tutor::{Relocation, Tutor};

pub(crate) use self::{
    aim::Commitment,
    sequence::{LEAP, SKIP, turns_in_words},
};
