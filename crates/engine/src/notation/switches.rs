//! The conventions that a reader has to be told.

use alloc::string::{String, ToString};

use crate::values::{Error, Move, invalid};

/// Conventions on which writers disagree, and which a text cannot show for itself.
///
/// ```
/// use permuzzle_engine::{Board, notation::Switches};
///
/// let switches = Switches::read("bottom-first", "")?;
/// let parsed = Board::parse("pancakes".parse()?, "3,1,2", "", switches)?;
/// assert_eq!(parsed.board.pieces(), [2, 1, 3]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// A stack of pancakes, and its goal, are listed from the plate up.
    pub bottom_first: bool,
    /// U, D, L and R say which way the blank goes, not the tile.
    pub letters_move_blank: bool,
}

impl Switches {
    /// Reads the values of `order` and `letters`, which may be empty.
    pub fn read(order: &str, letters: &str) -> Result<Self, Error> {
        let is_on = |name, text: &str, [off, on]: [&'static str; 2]| {
            let is = |word: &str| text.trim().eq_ignore_ascii_case(word);
            if is("") || is(off) || is(on) {
                Ok(is(on))
            } else {
                Err(invalid!(error_bad_switch, name, off, on))
            }
        };
        Ok(Self {
            bottom_first: is_on("order", order, ["top-first", "bottom-first"])?,
            letters_move_blank: is_on("letters", letters, ["tile", "blank"])?,
        })
    }

    /// A move as it must be written for a reader with these switches.
    pub fn write(self, mv: Move) -> String {
        match mv {
            Move::Slide(way) if self.letters_move_blank => Move::Slide(way.opposite()),
            _ => mv,
        }
        .to_string()
    }
}
