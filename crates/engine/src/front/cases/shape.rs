//! What a user may say about a file, to settle how it is read.

use alloc::{vec, vec::Vec};
use core::{fmt, str::FromStr};

use crate::values::{Error, excerpt, invalid, write_list};

/// The shape of a file of cases, written as `pairs` or as a list such as `skip,position,goal`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    /// What each column holds. On a line of bare numbers, each `Skip` stands for one number.
    Columns(Vec<Role>),
    /// Bare positions, each followed by its goal.
    Pairs,
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Puzzle,
    Position,
    Goal,
    Skip,
}

impl Shape {
    /// Each line is one position and no more.
    pub(super) fn plain() -> Self {
        Self::Columns(vec![Role::Position])
    }

    /// Each position begins with its count or its number.
    pub fn numbered() -> Self {
        Self::Columns(vec![Role::Skip, Role::Position])
    }
}

impl Role {
    const ALL: [Self; 4] = [Self::Puzzle, Self::Position, Self::Goal, Self::Skip];

    fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Position => "position",
            Self::Goal => "goal",
            Self::Skip => "skip",
        }
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is = |word: &str, name| word.trim().eq_ignore_ascii_case(name);
        if is(text, "pairs") {
            return Ok(Self::Pairs);
        }
        let role = |word| Role::ALL.into_iter().find(|role| is(word, role.name()));
        let are_sound = |roles: &Vec<Role>| {
            let count = |role| roles.iter().filter(|&&it| it == role).count();
            count(Role::Position) == 1 && count(Role::Puzzle) <= 1 && count(Role::Goal) <= 1
        };
        let roles = text.split(',').map(role).collect::<Option<_>>().filter(are_sound);
        let refusal = || invalid!(error_unknown_shape, text = excerpt(text));
        roles.map(Self::Columns).ok_or_else(refusal)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Columns(roles) => {
                f.write_str(&write_list(&Vec::from_iter(roles.iter().map(|role| role.name()))))
            }
            Self::Pairs => f.write_str("pairs"),
        }
    }
}
