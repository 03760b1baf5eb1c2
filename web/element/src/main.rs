//! The module inside permuzzle.js: the library's exports, and no topics.

// A library that is never named is not linked.
use permuzzle_element as _;

fn main() {}
