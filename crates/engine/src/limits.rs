//! The sizes past which input is refused.

use core::ops::RangeInclusive;

use crate::Error;

pub const BEADS: RangeInclusive<usize> = 3..=100;
pub const TILES_A_SIDE: RangeInclusive<usize> = 2..=12;
pub const STACK: RangeInclusive<usize> = 1..=500;
pub const LABEL: u32 = 9_999;
pub const TEXT_BYTES: usize = 1 << 20;
pub const MOVES: usize = 100_000;
pub const BRACKET_DEPTH: usize = 32;

pub(crate) fn check_text(text: &str) -> Result<(), Error> {
    if text.len() > TEXT_BYTES {
        return Err(Error::TextTooLong);
    }
    Ok(())
}
