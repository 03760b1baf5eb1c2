//! What sliding tiles can and cannot do.

pub(crate) mod equal;
pub(crate) mod invariant;
pub(crate) mod solvability;
