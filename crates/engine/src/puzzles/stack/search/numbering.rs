//! How search numbers a stack's flips.

use crate::search::Code;

/// A flip's code is its count, plus this if it is at the right end.
pub(super) const RIGHT: Code = 512;
