//! Sliding tiles, such as the fifteen puzzle. A move slides a tile into the blank beside it.

mod counting;
mod equal;
mod forms;
pub(crate) mod invariant;
mod method;
mod notation;
pub(crate) mod rules;
mod search;
mod solvability;
mod teaching;
mod text;
mod walks;

use permuzzle_messages::message;

use crate::registry::{Toy, Variant};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_tiles),
    summary: || message!(toy_tiles_summary),
    variants: &[
        Variant { name: || message!(toy_tiles_fifteen), id: "tiles-4x4" },
        Variant { name: || message!(toy_tiles_eight), id: "tiles-3x3" },
        Variant { name: || message!(toy_tiles_twenty_four), id: "tiles-5x5" },
    ],
};
