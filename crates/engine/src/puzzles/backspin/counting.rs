//! Every arrangement can be solved, and the most moves that one can need is not known.

use super::rules::Disk;
use crate::traits::Counting;

impl Counting for Disk {}
