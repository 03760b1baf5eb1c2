//! The parts of a sequence of moves. Besides plain moves there are a toy's own letters, whose
//! meaning depends on the moves before them.

use crate::values::{Direction, Move};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Move(Move),
    /// On an oval, a flip whose index is counted from where the slides so far have led.
    Relative(Move),
    /// `U`, `D`, `L` or `R` for tiles; `L` or `R` for beads.
    Slide(Direction),
    /// `F` or `T`: flip the beads that are on the turntable.
    Flip,
}

impl Token {
    /// A flip or a numbered tile's slide undoes itself.
    pub fn inverse(self) -> Self {
        match self {
            Self::Slide(direction) => Self::Slide(direction.opposite()),
            Self::Move(mv) => Self::Move(mv.primed()),
            Self::Relative(_) | Self::Flip => self,
        }
    }

    /// How many places it slides beads to the left.
    pub fn slide(self) -> isize {
        match self {
            Self::Slide(Direction::Left) => 1,
            Self::Slide(_) => -1,
            _ => 0,
        }
    }
}

/// One letter of a word such as `R2DL`, and how many times it is played.
pub(crate) struct Letter {
    pub token: Token,
    pub times: u32,
}

impl Letter {
    /// A letter that is followed by this count, or by none. A count of 0 is not allowed.
    pub fn repeated(token: Token, count: Option<u32>) -> Option<Self> {
        let times = count.unwrap_or(1);
        (times > 0).then_some(Self { token, times })
    }
}
