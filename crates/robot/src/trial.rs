//! A robot tried on every stack, from the smallest up.

use permuzzle_engine::{Piece, maths::pancakes::HARDEST};
use permuzzle_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::{Ending, Robot, RobotRun};

/// The most flips that 1 to 6 burnt pancakes can need. A test takes the census.
const BURNT_NUMBERS: [usize; 6] = [1, 4, 6, 8, 10, 12];
const STEPS_A_SLICE: usize = 5_000;

/// There are 40,320 plain stacks of this size, or 46,080 burnt ones.
pub fn largest_tried(is_burnt: bool) -> usize {
    if is_burnt { BURNT_NUMBERS.len() } else { 8 }
}

/// The flips that the hardest stack of a size that is tried needs, when it is sorted the best way.
pub fn pancake_number(size: usize, is_burnt: bool) -> usize {
    if is_burnt { BURNT_NUMBERS[size - 1] } else { HARDEST[size - 1].0 }
}

pub struct Trial {
    robot: Robot,
    is_burnt: bool,
    size: usize,
    /// Which of the stacks of that size is next.
    rank: usize,
    result: TrialResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrialResult {
    /// It sorts every smaller stack, but not this one.
    Fails { stack: Vec<Piece>, ending: Ending },
    /// With the worst case of each size, from 1.
    Sorts(Vec<WorstCase>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorstCase {
    pub stack: Vec<Piece>,
    pub flips: usize,
}

impl Trial {
    pub fn new(robot: Robot, is_burnt: bool) -> Self {
        Self { robot, is_burnt, size: 1, rank: 0, result: TrialResult::Sorts(Vec::new()) }
    }

    /// Works for a moment, and returns whether it is finished.
    pub fn advance(&mut self) -> bool {
        let mut steps = 0;
        while steps < STEPS_A_SLICE {
            let TrialResult::Sorts(worst) = &mut self.result else { return true };
            if self.size > largest_tried(self.is_burnt) {
                return true;
            }
            let stack = stack_of(self.size, self.rank, self.is_burnt);
            let mut run = RobotRun::new(&stack, self.is_burnt);
            let ending = run.finish(&self.robot, drop);
            let flips = run.flips();
            if ending != Ending::Sorted {
                self.result = TrialResult::Fails { stack, ending };
            } else if self.rank == 0 {
                worst.push(WorstCase { stack, flips });
            } else if flips > worst[self.size - 1].flips {
                worst[self.size - 1] = WorstCase { stack, flips };
            }
            steps += 1 + run.steps();
            self.rank += 1;
            if self.rank == stack_count(self.size, self.is_burnt) {
                self.size += 1;
                self.rank = 0;
            }
        }
        false
    }

    /// From 0 to 1. The largest size is nearly all of the work.
    pub fn share_done(&self) -> f64 {
        let largest = largest_tried(self.is_burnt);
        let done = if self.size < largest { 0 } else { self.rank };
        done as f64 / stack_count(largest, self.is_burnt) as f64
    }

    /// What the stacks that have been tried so far come to.
    pub fn result(&self) -> &TrialResult {
        &self.result
    }
}

impl TrialResult {
    /// A sentence, for a trial that is finished.
    pub fn message(&self) -> Message {
        match self {
            Self::Sorts(worst) => {
                let flips = worst.last().map_or(0, |case| case.flips);
                message!(robot_sorts_all, size = worst.len(), flips)
            }
            Self::Fails { stack, ending } => {
                let stack = permuzzle_messages::ordered_list(stack.iter().copied());
                match ending {
                    Ending::Loops => message!(robot_loops_on, stack),
                    Ending::TooSlow => {
                        message!(robot_too_slow_on, stack, limit = RobotRun::MOST_STEPS)
                    }
                    Ending::Unsorted | Ending::Sorted => message!(robot_fails_on, stack),
                }
            }
        }
    }
}

fn stack_count(size: usize, is_burnt: bool) -> usize {
    (1..=size).product::<usize>() << if is_burnt { size } else { 0 }
}

/// Each digit of `rank`, in a mixed radix, picks the next pancake from the plate up, and its side.
/// The sorted stack is last, since one that needs work shows better why a robot fails.
fn stack_of(size: usize, mut rank: usize, is_burnt: bool) -> Vec<Piece> {
    let sides = 1 + usize::from(is_burnt);
    let mut stack = Vec::from_iter(1..=size as Piece);
    for place in (0..size).rev() {
        let choices = (place + 1) * sides;
        let digit = rank % choices;
        rank /= choices;
        stack.swap(place, digit / sides);
        if is_burnt && digit.is_multiple_of(sides) {
            stack[place] *= -1;
        }
    }
    stack
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_ranks_give_every_stack_once() {
        for (is_burnt, count) in [(false, 40_320), (true, 46_080)] {
            let size = largest_tried(is_burnt);
            let ranks = 0..stack_count(size, is_burnt);
            let stacks = BTreeSet::from_iter(ranks.map(|rank| stack_of(size, rank, is_burnt)));
            assert_eq!(stacks.len(), count);
        }
    }
}
