//! Every kind of puzzle, each in a folder of its own. This is the one file that lists them.
//!
//! A folder has the puzzle's `TOY` in `mod.rs`, its type in `rules.rs`, an implementation of each
//! trait in [`crate::traits`], and a `small_boards.txt` for the tests to search exhaustively. Its
//! words are in `locales/en/puzzle-*.ftl`. A new puzzle goes at the end of the list below.

pub(crate) mod backspin;
pub(crate) mod beads;
pub(crate) mod stack;
pub(crate) mod tiles;

crate::registry::register! {
    /// Top Spin, or beads on a straight track: `topspin-N-K` and `line-N-K`.
    Beads(Track) in beads;
    /// Sliding tiles: `tiles-WxH`.
    Tiles(Grid) in tiles;
    /// Pancakes or books: `pancakes`, `burnt`, `books` and `burnt-books`.
    Stack(Stack) in stack;
    /// The Backspin disk: `backspin`.
    Backspin = Disk in backspin;
}
