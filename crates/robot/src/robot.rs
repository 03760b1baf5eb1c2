//! A list of blocks in which every repeat and if has its end, and the edits that keep it so.

use std::{fmt, str::FromStr};

use permuzzle_engine::{excerpt, notation::write_list};
use permuzzle_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{Block, Condition, Spatula, Target};

/// A program of blocks, which is written as their ids with commas between.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Robot {
    blocks: Vec<Block>,
    /// For a block that opens, the index of its end, and the other way round. Any other has its own.
    partners: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RobotError {
    UnknownBlock(String),
    TooManyBlocks,
    NoEnd,
    StrayEnd,
}

impl Robot {
    /// The most blocks that a robot may have, ends included.
    pub const MOST_BLOCKS: usize = 40;

    pub fn new(blocks: Vec<Block>) -> Result<Self, RobotError> {
        if blocks.len() > Self::MOST_BLOCKS {
            return Err(RobotError::TooManyBlocks);
        }
        let mut partners = Vec::from_iter(0..blocks.len());
        let mut open = Vec::new();
        for (index, &block) in blocks.iter().enumerate() {
            if block.opens() {
                open.push(index);
            } else if block == Block::End {
                partners.swap(index, open.pop().ok_or(RobotError::StrayEnd)?);
            }
        }
        if open.is_empty() { Ok(Self { blocks, partners }) } else { Err(RobotError::NoEnd) }
    }

    /// The usual method, for an answer key.
    pub fn largest_first(is_burnt: bool) -> Self {
        let mut blocks = vec![Block::RepeatUntilSorted, Block::Find(Target::BiggestOutOfPlace)];
        blocks.extend([
            Block::If(Condition::ItIsNotOnTop),
            Block::Flip(Spatula::UnderIt),
            Block::End,
        ]);
        if is_burnt {
            let turn_over = Block::Flip(Spatula::Top(1));
            blocks.extend([Block::If(Condition::TopIsBurntSideDown), turn_over, Block::End]);
        }
        blocks.extend([Block::Flip(Spatula::Unsorted), Block::End]);
        Self::new(blocks).expect("each repeat and if has its end")
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The end of a block that opens, the block that an end closes, or else the block itself.
    pub fn partner(&self, index: usize) -> usize {
        self.partners[index]
    }

    /// How many repeats and ifs a block is inside.
    pub fn depth(&self, index: usize) -> usize {
        (0..index).filter(|&earlier| self.partners[earlier] > index).count()
    }

    /// Whether it has no "repeat until sorted", so that its counts alone decide when it stops.
    pub(crate) fn only_counts(&self) -> bool {
        !self.blocks.contains(&Block::RepeatUntilSorted)
    }

    /// The most flips that it can make if no "repeat until sorted" goes round again.
    pub(crate) fn counted_flips(&self) -> usize {
        let times_done = |index: usize| {
            let around = (0..index).filter(|&earlier| self.partners[earlier] > index);
            around.fold(1_usize, |times, opener| match self.blocks[opener] {
                Block::Repeat(rounds) => times.saturating_mul(rounds.into()),
                _ => times,
            })
        };
        let is_flip = |&index: &usize| matches!(self.blocks[index], Block::Flip(_));
        (0..self.blocks.len()).filter(is_flip).map(times_done).fold(0, usize::saturating_add)
    }

    /// The robot with a new block at `index`. A repeat or an if brings its end.
    pub fn with_block(&self, index: usize, block: Block) -> Result<Self, RobotError> {
        let mut blocks = self.blocks.clone();
        if block.opens() {
            blocks.insert(index, Block::End);
        }
        blocks.insert(index, block);
        Self::new(blocks)
    }

    /// The robot without a block and its partner. What was between them stays.
    pub fn without(&self, index: usize) -> Self {
        let kept =
            (0..self.blocks.len()).filter(|&other| other != index && self.partners[other] != index);
        Self::new(kept.map(|other| self.blocks[other]).collect()).expect("a pair went together")
    }

    /// The robot with two neighbours exchanged, or `None` if that would put an end before its start
    /// or change nothing.
    pub fn swapped(&self, a: usize, b: usize) -> Option<Self> {
        if a.max(b) >= self.blocks.len() || self.partners[a] == b {
            return None;
        }
        let mut blocks = self.blocks.clone();
        blocks.swap(a, b);
        Self::new(blocks).ok().filter(|robot| robot != self)
    }

    /// The robot with another number in a block that has one.
    pub fn with_count(&self, index: usize, count: u8) -> Self {
        let mut robot = self.clone();
        robot.blocks[index] = self.blocks[index].with_count(count);
        robot
    }
}

impl FromStr for Robot {
    type Err = RobotError;

    fn from_str(text: &str) -> Result<Self, RobotError> {
        let ids = text.split(',').map(str::trim).filter(|id| !id.is_empty());
        let block = |id| Block::from_id(id).ok_or_else(|| RobotError::UnknownBlock(excerpt(id)));
        Self::new(ids.take(Self::MOST_BLOCKS + 1).map(block).collect::<Result<_, _>>()?)
    }
}

impl fmt::Display for Robot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&write_list(&self.blocks))
    }
}

impl TryFrom<String> for Robot {
    type Error = RobotError;

    fn try_from(text: String) -> Result<Self, RobotError> {
        text.parse()
    }
}

impl From<Robot> for String {
    fn from(robot: Robot) -> Self {
        robot.to_string()
    }
}

impl RobotError {
    /// What is wrong, as a clause.
    pub fn message(&self) -> Message {
        match self {
            Self::UnknownBlock(id) => message!(robot_error_unknown_block, id),
            Self::TooManyBlocks => message!(robot_error_too_many, limit = Robot::MOST_BLOCKS),
            Self::NoEnd => message!(robot_error_no_end),
            Self::StrayEnd => message!(robot_error_stray_end),
        }
    }
}

impl fmt::Display for RobotError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for RobotError {}
