//! How a kind of puzzle is presented in a menu.

/// A kind of puzzle, with the variants that a menu offers.
#[derive(Debug, PartialEq, Eq)]
pub struct Toy {
    /// In English; see [`text::toy_name`](crate::text::toy_name).
    pub name: &'static str,
    /// In English; see [`text::toy_summary`](crate::text::toy_summary).
    pub summary: &'static str,
    /// The first is the one that the toy opens with.
    pub variants: &'static [Variant],
}

/// One way to play a toy, such as burnt pancakes.
#[derive(Debug, PartialEq, Eq)]
pub struct Variant {
    /// In English; see [`text::variant_name`](crate::text::variant_name).
    pub name: &'static str,
    /// The puzzle's id at the size that it opens with.
    pub id: &'static str,
}
