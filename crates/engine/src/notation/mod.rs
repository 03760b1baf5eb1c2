//! Positions and moves as text.

mod characters;
mod letters;
mod moves;
mod names;
mod position;

use alloc::string::String;
use core::fmt::{Display, Write};

use crate::{Error, Piece};

#[expect(deprecated)]
pub use crate::deprecated::read_written;
pub use moves::{read_moves, read_sequence};
pub use names::{Definition, write_definitions};
pub(crate) use position::PieceList;
pub use position::{Reading, read_position};

/// What a text cannot say for itself, since its writers disagree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// A stack of pancakes, and its goal, are listed from the plate up.
    pub bottom_first: bool,
    /// U, D, L and R say which way the blank goes, not the tile.
    pub letters_move_blank: bool,
}

impl Switches {
    /// From the values of `order` and `letters`, which may be empty.
    pub fn read(order: &str, letters: &str) -> Result<Self, Error> {
        let is_on = |name, text: &str, [off, on]: [&'static str; 2]| {
            let is = |word: &str| text.trim().eq_ignore_ascii_case(word);
            if is("") || is(off) || is(on) {
                Ok(is(on))
            } else {
                Err(Error::BadSwitch { name, off, on })
            }
        };
        Ok(Self {
            bottom_first: is_on("order", order, ["top-first", "bottom-first"])?,
            letters_move_blank: is_on("letters", letters, ["tile", "blank"])?,
        })
    }
}

/// Pieces or moves joined by commas: the form that links, messages and the command line use.
pub fn write_list<T: Display>(items: &[T]) -> String {
    let mut text = String::new();
    for item in items {
        let comma = if text.is_empty() { "" } else { "," };
        // Writing to a string cannot fail.
        let _ = write!(text, "{comma}{item}");
    }
    text
}

/// A position as text. A lone piece such as 12 gets a comma, or it would read back as 1,2.
pub fn write_position(pieces: &[Piece]) -> String {
    let comma = if matches!(pieces, [size] if *size > 9) { "," } else { "" };
    write_list(pieces) + comma
}

/// Reads plain digits. A number too large to hold saturates, and so fails its limit.
pub(crate) fn whole_number(digits: &str) -> Option<u32> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u32::MAX))
}
