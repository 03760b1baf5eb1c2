//! A robot at work on one stack, a block at a time.

use permuzzle_engine::{Action, Move, Piece, rules::End};
use serde::{Deserialize, Serialize};

use crate::{Block, Condition, Robot, Spatula, Target};

#[derive(Clone, Debug, PartialEq)]
pub struct RobotRun {
    state: RobotState,
    is_burnt: bool,
    steps: usize,
    flips: usize,
    /// The state after the latest number of steps that is a power of two. The robot has no choices,
    /// so if this comes again it loops; and if it loops, one of these comes again (Brent's method).
    earlier: RobotState,
}

/// All that decides what the robot will do.
#[derive(Clone, Debug, PartialEq)]
struct RobotState {
    /// The index of the next block.
    next: usize,
    /// The size of the pancake that was found last.
    found: Option<Piece>,
    /// For each counted repeat that is under way, how many rounds are left.
    rounds_left: Vec<u8>,
    /// The sizes 1 to n, top first, negative where the burnt side is up.
    stack: Vec<Piece>,
}

/// What one block did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The size of the pancake, if there was one.
    Found(Option<Piece>),
    Flipped(Move),
    NothingToFlip,
    /// Whether the blocks inside a repeat or an if are to be done.
    Entered(bool),
    /// An end sent the robot back to the start of its repeat.
    WentRound,
    Passed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Sorted,
    Unsorted,
    /// The robot is proved never to stop.
    Loops,
    /// The robot had neither stopped nor been caught in a loop after [`RobotRun::MOST_STEPS`].
    TooSlow,
}

impl RobotRun {
    pub const MOST_STEPS: usize = 20_000;

    /// Begins a run on a stack that has each of the sizes 1 to n once.
    pub fn new(stack: &[Piece], is_burnt: bool) -> Self {
        let state =
            RobotState { next: 0, found: None, rounds_left: Vec::new(), stack: stack.into() };
        Self { earlier: state.clone(), state, is_burnt, steps: 0, flips: 0 }
    }

    /// The index of the block that [`step`](Self::step) will do.
    pub fn next_block(&self) -> usize {
        self.state.next
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn flips(&self) -> usize {
        self.flips
    }

    /// Where the pancake that was found last is now.
    pub fn found_place(&self) -> Option<usize> {
        self.state.place_of(self.state.found?)
    }

    /// How the run ended, or `None` while there is more to do.
    pub fn ending(&self, robot: &Robot) -> Option<Ending> {
        if self.state.next == robot.blocks().len() {
            Some(if self.state.is_sorted() { Ending::Sorted } else { Ending::Unsorted })
        } else if self.steps > 0 && self.state == self.earlier {
            Some(Ending::Loops)
        } else {
            (self.steps >= Self::MOST_STEPS).then_some(Ending::TooSlow)
        }
    }

    /// Does the next block. The run must not have ended.
    pub fn step(&mut self, robot: &Robot) -> Effect {
        if self.steps.is_power_of_two() {
            self.earlier.clone_from(&self.state);
        }
        self.steps += 1;
        let effect = self.state.step(robot, self.is_burnt);
        self.flips += usize::from(matches!(effect, Effect::Flipped(_)));
        effect
    }

    /// Goes on to the end, and tells `on_flip` of each flip.
    pub fn finish(&mut self, robot: &Robot, mut on_flip: impl FnMut(Move)) -> Ending {
        loop {
            if let Some(ending) = self.ending(robot) {
                return ending;
            }
            if let Effect::Flipped(mv) = self.step(robot) {
                on_flip(mv);
            }
        }
    }
}

impl RobotState {
    fn step(&mut self, robot: &Robot, is_burnt: bool) -> Effect {
        let index = self.next;
        let partner = robot.partner(index);
        self.next += 1;
        let effect = match robot.blocks()[index] {
            Block::Find(target) => {
                self.found = self.find(target).map(|place| self.stack[place].abs());
                Effect::Found(self.found)
            }
            Block::Flip(spatula) => self.flip(spatula, is_burnt),
            Block::RepeatUntilSorted => Effect::Entered(!self.is_sorted()),
            Block::Repeat(rounds) => {
                self.rounds_left.push(rounds - 1);
                Effect::Entered(true)
            }
            Block::If(condition) => Effect::Entered(self.holds(condition)),
            Block::End => self.end(robot.blocks()[partner], partner),
        };
        if effect == Effect::Entered(false) {
            self.next = partner + 1;
        }
        effect
    }

    fn end(&mut self, opener: Block, opener_index: usize) -> Effect {
        match opener {
            Block::RepeatUntilSorted => self.next = opener_index,
            Block::Repeat(_) => {
                let Some(rounds @ 1..) = self.rounds_left.pop() else { return Effect::Passed };
                self.rounds_left.push(rounds - 1);
                self.next = opener_index + 1;
            }
            _ => return Effect::Passed,
        }
        Effect::WentRound
    }

    fn flip(&mut self, spatula: Spatula, is_burnt: bool) -> Effect {
        let found = self.found.and_then(|size| self.place_of(size));
        let count = match spatula {
            Spatula::UnderIt => found.map_or(0, |place| place + 1),
            Spatula::AboveIt => found.unwrap_or(0),
            Spatula::Unsorted => self.unsorted_count(),
            Spatula::WholeStack => self.stack.len(),
            Spatula::TopToItsPlace => self.stack[0].unsigned_abs().into(),
            Spatula::Top(count) => self.stack.len().min(count.into()),
        };
        if count == 0 {
            return Effect::NothingToFlip;
        }
        Action::Reverse { start: 0, len: count, turn_over: is_burnt }.apply(&mut self.stack);
        Effect::Flipped(Move::Flip(End::Top, count))
    }

    fn find(&self, target: Target) -> Option<usize> {
        let size = |place: usize| self.stack[place].abs();
        let mut places = 0..self.stack.len();
        match target {
            Target::BiggestOutOfPlace => self.place_of(self.unsorted_count() as Piece),
            Target::SmallestOutOfPlace => {
                self.place_of(places.find(|&place| !self.is_in_place(place))? as Piece + 1)
            }
            Target::Biggest => self.place_of(self.stack.len() as Piece),
            Target::FirstUnderABigger => {
                places.skip(1).find(|&place| size(place) < size(place - 1))
            }
            Target::OneBiggerThanTop => self.place_of(size(0) + 1),
        }
    }

    fn holds(&self, condition: Condition) -> bool {
        let top = self.stack[0];
        match condition {
            Condition::ItIsNotOnTop => self.found.is_some_and(|size| size != top.abs()),
            Condition::ItIsOnTop => self.found == Some(top.abs()),
            Condition::NotSorted => !self.is_sorted(),
            Condition::SmallestIsOnTop => top.abs() == 1,
            Condition::TopIsBurntSideDown => top > 0,
            Condition::TopIsBurntSideUp => top < 0,
        }
    }

    fn place_of(&self, size: Piece) -> Option<usize> {
        self.stack.iter().position(|pancake| pancake.abs() == size)
    }

    /// Whether a place has its own pancake, and not with the burnt side up.
    fn is_in_place(&self, place: usize) -> bool {
        self.stack[place] == place as Piece + 1
    }

    fn unsorted_count(&self) -> usize {
        (0..self.stack.len()).rfind(|&place| !self.is_in_place(place)).map_or(0, |place| place + 1)
    }

    fn is_sorted(&self) -> bool {
        self.unsorted_count() == 0
    }
}
