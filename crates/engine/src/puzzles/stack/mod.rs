//! Stacks of pancakes and shelves of books. A move reverses some pieces at one end.

mod counting;
mod doubts;
mod enclosure;
mod forms;
mod method;
mod notation;
pub mod pancakes;
pub(crate) mod rules;
mod search;
mod solvability;
mod teaching;
mod text;

use permuzzle_messages::message;

use crate::registry::{Toy, Variant};

pub(super) const TOY: Toy = Toy {
    name: || message!(toy_stack),
    summary: || message!(toy_stack_summary),
    variants: &[
        Variant { name: || message!(toy_stack_plain), id: "pancakes" },
        Variant { name: || message!(toy_stack_burnt), id: "burnt" },
        Variant { name: || message!(toy_stack_books), id: "books" },
        Variant { name: || message!(toy_stack_titled_books), id: "burnt-books" },
    ],
};
