//! How search numbers a stack's flips and pieces.

use crate::search::Code;

/// A flip's code is its count, plus this if it is at the right end.
pub(super) const RIGHT: Code = 512;

/// Whether two different pieces, numbered by their homes, are not neighbours in the goal.
#[inline(always)]
pub(super) fn is_gap(a: u8, b: u8) -> bool {
    a.abs_diff(b) != 1
}
