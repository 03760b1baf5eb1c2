//! Every arrangement can be solved: any ball can be brought to any slot, and three moves swap two
//! balls of an arc.

use super::rules::Disk;
use crate::traits::Solvability;

impl Solvability for Disk {}
