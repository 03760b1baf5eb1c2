use serde::{Deserialize, Serialize};

use super::{Action, IllegalMove};

/// A stack of pancakes, flipped from the top, or a shelf of books, flipped from either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    pub shelf: bool,
    pub burnt: bool,
}

/// Where a flip starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    Top,
    Left,
    Right,
}

impl Stack {
    pub(crate) const ALL: [Self; 4] = [
        Self { shelf: false, burnt: false },
        Self { shelf: false, burnt: true },
        Self { shelf: true, burnt: false },
        Self { shelf: true, burnt: true },
    ];

    pub(crate) fn id(self) -> &'static str {
        match (self.shelf, self.burnt) {
            (false, false) => "pancakes",
            (false, true) => "burnt",
            (true, false) => "books",
            (true, true) => "burnt-books",
        }
    }

    /// The ends that can be flipped; the first is where the list starts.
    pub fn ends(self) -> &'static [End] {
        if self.shelf { &[End::Left, End::Right] } else { &[End::Top] }
    }

    pub(crate) fn action(self, end: End, count: usize, size: usize) -> Result<Action, IllegalMove> {
        if !self.ends().contains(&end) {
            return Err(IllegalMove::OtherPuzzle);
        }
        if !(1..=size).contains(&count) {
            return Err(IllegalMove::PastStack(size));
        }
        let start = if end == End::Right { size - count } else { 0 };
        Ok(Action::Reverse { start, len: count, turn_over: self.burnt })
    }
}
