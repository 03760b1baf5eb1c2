//! The sizes past which input is refused.

use core::ops::RangeInclusive;

pub const BEADS: RangeInclusive<usize> = 3..=100;
pub const TILES_A_SIDE: RangeInclusive<usize> = 2..=12;
pub const STACK: RangeInclusive<usize> = 1..=500;
pub const LABEL: u32 = 9_999;
pub const TEXT_BYTES: usize = 1 << 20;
pub const MOVES: usize = 100_000;
pub const BRACKET_DEPTH: usize = 32;
pub const NAMES: usize = 20;
pub const NAME_LENGTH: usize = 12;
pub const DEFINITION_BYTES: usize = 2_000;
/// 12!, which takes 120 MB.
pub const CENSUS_ARRANGEMENTS: u32 = 479_001_600;
pub const CENSUS_PIECES: usize = 24;
