//! Top Spin, and beads on a straight track. A move reverses the beads that are on a turntable.

pub mod blocks;
pub(crate) mod breadth_first;
pub(crate) mod counting;
mod laws;
mod method;
mod notation;
pub(crate) mod rules;
mod search;
mod solvability;
mod teaching;
pub(crate) mod text;

use permuzzle_messages::message;

pub(crate) use self::method::Cut;
use crate::registry::{Toy, Variant};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_beads),
    summary: || message!(toy_beads_summary),
    variants: &[
        Variant { name: || message!(toy_beads_oval), id: "topspin-20-4" },
        Variant { name: || message!(toy_beads_line), id: "line-12-4" },
    ],
};
