//! Lists of items as the topics on permutations treat them.

use std::fmt::Display;

use permuzzle_engine::{Piece, maths::Permutation, notation::write_list};

/// What takes the items to their sorted order, or `None` unless they are all different.
pub fn against_sorted(items: &[Piece]) -> Option<Permutation> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    Permutation::between(items, &sorted)
}

pub fn spaced(items: &[impl Display]) -> String {
    write_list(items).replace(',', " ")
}
