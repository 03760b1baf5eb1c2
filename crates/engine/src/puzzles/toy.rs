//! How a kind of puzzle is presented in a menu. The words come from [`crate::text`].

use permuzzle_messages::Message;

/// A kind of puzzle, with the variants that a menu offers.
#[derive(Debug)]
pub struct Toy {
    pub(crate) name: fn() -> Message,
    pub(crate) summary: fn() -> Message,
    /// The variants, beginning with the one that the toy opens with.
    pub variants: &'static [Variant],
}

/// One way to play a toy, such as burnt pancakes.
#[derive(Debug)]
pub struct Variant {
    pub(crate) name: fn() -> Message,
    /// The puzzle's id at the size that it opens with.
    pub id: &'static str,
}

impl PartialEq for Toy {
    fn eq(&self, other: &Self) -> bool {
        self.variants == other.variants
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
