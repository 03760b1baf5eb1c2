use core::{fmt, str::FromStr};

use crate::{
    Error,
    error::excerpt,
    limits,
    rules::{Grid, Stack, Track, backspin},
};

/// A set of rules, named by an id such as `topspin-20-4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Beads(Track),
    Tiles(Grid),
    Stack(Stack),
    Backspin,
}

/// Evaluates an expression with `$kind` bound to the puzzle's own type, such as its [`Track`].
macro_rules! dispatch {
    ($puzzle:expr, $kind:ident => $body:expr) => {
        match $puzzle {
            $crate::Puzzle::Beads($kind) => $body,
            $crate::Puzzle::Tiles($kind) => $body,
            $crate::Puzzle::Stack($kind) => $body,
            $crate::Puzzle::Backspin => {
                let $kind = $crate::rules::backspin::Disk;
                $body
            }
        }
    };
}
pub(crate) use dispatch;

impl Puzzle {
    /// Whether the last place is next to the first, so that rotations are one position.
    pub(crate) fn is_ring(self) -> bool {
        matches!(self, Self::Beads(track) if track.is_oval())
    }

    /// How many places the id fixes. Stacks and shelves take theirs from the position.
    pub fn places(self) -> Option<usize> {
        match self {
            Self::Beads(track) => Some(track.beads()),
            Self::Tiles(grid) => Some(grid.cells()),
            Self::Stack(_) => None,
            Self::Backspin => Some(backspin::SLOTS),
        }
    }

    /// Whether a flip also turns each piece over.
    pub fn is_burnt(self) -> bool {
        matches!(self, Self::Stack(Stack { burnt: true, .. }))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        limits::check_text(text)?;
        let id = text.trim().to_ascii_lowercase();
        let sizes = |prefix: &str, between: char| {
            let (first, second) = id.strip_prefix(prefix)?.split_once(between)?;
            Some((size(first)?, size(second)?))
        };
        if let Some(stack) = Stack::ALL.into_iter().find(|stack| stack.id() == id) {
            Ok(Self::Stack(stack))
        } else if id == "backspin" {
            Ok(Self::Backspin)
        } else if let Some((n, k)) = sizes("topspin-", '-').or((id == "topspin").then_some((20, 4)))
        {
            Track::new(n, k, true).map(Self::Beads)
        } else if let Some((n, k)) = sizes("line-", '-') {
            Track::new(n, k, false).map(Self::Beads)
        } else if let Some((w, h)) = sizes("tiles-", 'x').or((id == "fifteen").then_some((4, 4))) {
            Grid::new(w, h).map(Self::Tiles)
        } else {
            Err(Error::UnknownPuzzle(excerpt(text)))
        }
    }
}

/// Digits too many to hold count as huge, so that the limit is what gets reported.
fn size(digits: &str) -> Option<usize> {
    crate::notation::whole_number(digits).map(|n| n as usize)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Beads(track) => {
                let name = if track.is_oval() { "topspin" } else { "line" };
                write!(f, "{name}-{}-{}", track.beads(), track.window())
            }
            Self::Tiles(grid) => write!(f, "tiles-{}x{}", grid.width(), grid.height()),
            Self::Stack(stack) => f.write_str(stack.id()),
            Self::Backspin => f.write_str("backspin"),
        }
    }
}
