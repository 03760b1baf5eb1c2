//! The arrangement that a player is trying to reach.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use super::{lists::write_position, pieces::Piece};

/// The arrangement to reach, as the player chose it. It displays as the text that reads back as it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The default: ascending, all positive, with the blank last. For Backspin, its one goal.
    #[default]
    Ascending,
    /// The default goal's list backwards.
    Reversed,
    /// For tiles: ascending, after the blank.
    BlankFirst,
    /// For tiles: clockwise and inward from the top left, with the blank at the end.
    Spiral,
    /// Any arrangement of the board's pieces.
    Listed(Vec<Piece>),
}

impl Goal {
    /// The goal with this name; no name is the default goal's, and `snail` is the spiral.
    pub fn called(text: &str) -> Option<Self> {
        let text = if text.eq_ignore_ascii_case("snail") { "spiral" } else { text };
        let named = [Self::Ascending, Self::Reversed, Self::BlankFirst, Self::Spiral];
        named
            .into_iter()
            .find(|goal| goal.name().is_some_and(|name| name.eq_ignore_ascii_case(text)))
    }

    pub(crate) fn name(&self) -> Option<&'static str> {
        match self {
            Self::Ascending => Some(""),
            Self::Reversed => Some("reversed"),
            Self::BlankFirst => Some("blank-first"),
            Self::Spiral => Some("spiral"),
            Self::Listed(_) => None,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Listed(pieces) => f.write_str(&write_position(pieces)),
            named => f.write_str(named.name().unwrap_or_default()),
        }
    }
}
