//! The names in a menu of toys.

use permuzzle_messages::Message;

use crate::puzzles::{Toy, Variant};

/// A toy's name, such as "Top Spin".
pub fn toy_name(toy: &Toy) -> Message {
    (toy.name)()
}

/// One sentence that introduces a toy.
pub fn toy_summary(toy: &Toy) -> Message {
    (toy.summary)()
}

/// A variant's name within its toy, such as "Burnt".
pub fn variant_name(variant: &Variant) -> Message {
    (variant.name)()
}
