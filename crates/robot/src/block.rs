//! The instructions that a robot understands, and their names.

use std::{fmt, ops::RangeInclusive};

use permuzzle_messages::{Message, message};

/// One instruction of a robot. "It" is the pancake that was found last, wherever it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Find(Target),
    Flip(Spatula),
    RepeatUntilSorted,
    Repeat(u8),
    If(Condition),
    /// Closes the nearest open repeat or if.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    BiggestOutOfPlace,
    SmallestOutOfPlace,
    Biggest,
    /// The first from the top that is smaller than the one above it.
    FirstUnderABigger,
    OneBiggerThanTop,
}

/// Where the spatula goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spatula {
    UnderIt,
    AboveIt,
    /// Just under the lowest pancake that is out of place.
    Unsorted,
    WholeStack,
    /// Where the flip lands the top pancake in its place.
    TopToItsPlace,
    Top(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    ItIsNotOnTop,
    ItIsOnTop,
    NotSorted,
    SmallestIsOnTop,
    TopIsBurntSideDown,
    TopIsBurntSideUp,
}

impl Block {
    /// What the number in a block may be.
    pub const COUNTS: RangeInclusive<u8> = 1..=12;

    /// One of each kind.
    pub const ALL: [Self; 20] = [
        Self::Find(Target::BiggestOutOfPlace),
        Self::Find(Target::SmallestOutOfPlace),
        Self::Find(Target::Biggest),
        Self::Find(Target::FirstUnderABigger),
        Self::Find(Target::OneBiggerThanTop),
        Self::Flip(Spatula::UnderIt),
        Self::Flip(Spatula::AboveIt),
        Self::Flip(Spatula::Unsorted),
        Self::Flip(Spatula::WholeStack),
        Self::Flip(Spatula::TopToItsPlace),
        Self::Flip(Spatula::Top(1)),
        Self::RepeatUntilSorted,
        Self::Repeat(3),
        Self::If(Condition::ItIsNotOnTop),
        Self::If(Condition::ItIsOnTop),
        Self::If(Condition::NotSorted),
        Self::If(Condition::SmallestIsOnTop),
        Self::If(Condition::TopIsBurntSideDown),
        Self::If(Condition::TopIsBurntSideUp),
        Self::End,
    ];

    /// Whether it needs an [`End`](Self::End).
    pub fn opens(self) -> bool {
        matches!(self, Self::RepeatUntilSorted | Self::Repeat(_) | Self::If(_))
    }

    pub fn is_only_for_burnt(self) -> bool {
        matches!(self, Self::If(Condition::TopIsBurntSideDown | Condition::TopIsBurntSideUp))
    }

    pub fn count(self) -> Option<u8> {
        match self {
            Self::Repeat(count) | Self::Flip(Spatula::Top(count)) => Some(count),
            _ => None,
        }
    }

    /// The same block with another number, or unchanged if it has none.
    pub fn with_count(self, count: u8) -> Self {
        match self {
            Self::Repeat(_) => Self::Repeat(count),
            Self::Flip(Spatula::Top(_)) => Self::Flip(Spatula::Top(count)),
            other => other,
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let mut blocks = Self::COUNTS.flat_map(|count| Self::ALL.map(|all| all.with_count(count)));
        blocks.find(|block| block.to_string() == id)
    }

    pub fn message(self) -> Message {
        match self {
            Self::Find(Target::BiggestOutOfPlace) => message!(block_find_biggest_out_of_place),
            Self::Find(Target::SmallestOutOfPlace) => message!(block_find_smallest_out_of_place),
            Self::Find(Target::Biggest) => message!(block_find_biggest),
            Self::Find(Target::FirstUnderABigger) => message!(block_find_under_a_bigger),
            Self::Find(Target::OneBiggerThanTop) => message!(block_find_one_bigger),
            Self::Flip(Spatula::UnderIt) => message!(block_flip_under),
            Self::Flip(Spatula::AboveIt) => message!(block_flip_above),
            Self::Flip(Spatula::Unsorted) => message!(block_flip_unsorted),
            Self::Flip(Spatula::WholeStack) => message!(block_flip_whole),
            Self::Flip(Spatula::TopToItsPlace) => message!(block_flip_top_to_its_place),
            Self::Flip(Spatula::Top(count)) => message!(block_flip_top, count),
            Self::RepeatUntilSorted => message!(block_repeat_until_sorted),
            Self::Repeat(count) => message!(block_repeat, count),
            Self::If(Condition::ItIsNotOnTop) => message!(block_if_not_on_top),
            Self::If(Condition::ItIsOnTop) => message!(block_if_on_top),
            Self::If(Condition::NotSorted) => message!(block_if_not_sorted),
            Self::If(Condition::SmallestIsOnTop) => message!(block_if_smallest_on_top),
            Self::If(Condition::TopIsBurntSideDown) => message!(block_if_burnt_down),
            Self::If(Condition::TopIsBurntSideUp) => message!(block_if_burnt_up),
            Self::End => message!(block_end),
        }
    }
}

/// Its id in links and saved work.
impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Find(Target::BiggestOutOfPlace) => "biggest",
            Self::Find(Target::SmallestOutOfPlace) => "smallest",
            Self::Find(Target::Biggest) => "biggest-of-all",
            Self::Find(Target::FirstUnderABigger) => "under-a-bigger",
            Self::Find(Target::OneBiggerThanTop) => "one-bigger",
            Self::Flip(Spatula::UnderIt) => "under",
            Self::Flip(Spatula::AboveIt) => "above",
            Self::Flip(Spatula::Unsorted) => "unsorted",
            Self::Flip(Spatula::WholeStack) => "whole",
            Self::Flip(Spatula::TopToItsPlace) => "to-its-place",
            Self::Flip(Spatula::Top(count)) => return write!(f, "top-{count}"),
            Self::RepeatUntilSorted => "until",
            Self::Repeat(count) => return write!(f, "repeat-{count}"),
            Self::If(Condition::ItIsNotOnTop) => "if-not-top",
            Self::If(Condition::ItIsOnTop) => "if-top",
            Self::If(Condition::NotSorted) => "if-unsorted",
            Self::If(Condition::SmallestIsOnTop) => "if-smallest-top",
            Self::If(Condition::TopIsBurntSideDown) => "if-burnt-down",
            Self::If(Condition::TopIsBurntSideUp) => "if-burnt-up",
            Self::End => "end",
        })
    }
}
