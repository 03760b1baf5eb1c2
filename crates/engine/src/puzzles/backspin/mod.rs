//! Backspin: a two-faced disk of coloured balls. A move takes a ball into the one hole.

mod colours;
mod counting;
mod forms;
mod method;
mod notation;
mod pushes;
pub mod rim;
pub(crate) mod rules;
mod search;
pub mod slots;
mod solvability;
mod teaching;
pub(crate) mod text;

use permuzzle_messages::message;

use crate::registry::{Toy, Variant};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_backspin),
    summary: || message!(toy_backspin_summary),
    variants: &[Variant { name: || message!(toy_backspin_disk), id: "backspin" }],
};
