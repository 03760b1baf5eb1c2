//! Every arrangement can be solved: a few flips put any piece in its place, and leave those beyond
//! it alone.

use super::rules::Stack;
use crate::traits::Solvability;

impl Solvability for Stack {}
