//! A robot tried on every small stack, from the smallest up, and then on some larger ones.

use std::cmp::Ordering;

use permuzzle_engine::{Piece, maths::pancakes::HARDEST};
use permuzzle_messages::{Message, message, sentences};
use serde::{Deserialize, Serialize};

use crate::{Ending, Robot, RobotRun, larger_stacks::LargerStacks};

/// The most flips that 1 to 6 burnt pancakes can need. A test takes the census.
const BURNT_NUMBERS: [usize; 6] = [1, 4, 6, 8, 10, 12];
const STEPS_A_SLICE: usize = 5_000;

/// The largest size of which every stack is tried: 40,320 plain ones, or 46,080 burnt ones.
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
    larger_stacks: LargerStacks,
    result: TrialResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TrialResult {
    /// The first stack that it did not sort. Up to [`largest_tried`], that is a smallest one.
    Fails { stack: Vec<Piece>, ending: Ending },
    /// The robot sorted all that was tried, but stops after this many flips, and some stacks need
    /// more.
    TooFewFlips(usize),
    Sorts {
        /// The worst case of each size from 1 to [`largest_tried`].
        worst: Vec<WorstCase>,
        sample: Sample,
    },
}

/// The larger stacks that a robot sorted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    pub count: usize,
    pub largest: usize,
    /// The size at which the robot took too many steps to follow, which ends the trial. A method
    /// may be slow and still right.
    pub too_slow_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorstCase {
    pub stack: Vec<Piece>,
    pub flips: usize,
}

impl Trial {
    pub fn new(robot: Robot, is_burnt: bool) -> Self {
        let larger_stacks = LargerStacks::new(&robot, is_burnt, largest_tried(is_burnt) + 1);
        let result = TrialResult::Sorts { worst: Vec::new(), sample: Sample::default() };
        Self { robot, is_burnt, size: 1, rank: 0, larger_stacks, result }
    }

    /// Works for a moment, and returns whether it is finished.
    pub fn advance(&mut self) -> bool {
        let mut steps = 0;
        while steps < STEPS_A_SLICE {
            let Some(stack) = self.next_stack() else {
                self.conclude();
                return true;
            };
            let mut run = RobotRun::new(&stack, self.is_burnt);
            let ending = run.finish(&self.robot, drop);
            self.note(stack, ending, run.flips());
            steps += 1 + run.steps();
        }
        false
    }

    fn next_stack(&mut self) -> Option<Vec<Piece>> {
        let TrialResult::Sorts { sample: Sample { too_slow_at: None, .. }, .. } = self.result
        else {
            return None;
        };
        if self.size > largest_tried(self.is_burnt) {
            return self.larger_stacks.next();
        }
        let stack = stack_of(self.size, self.rank, self.is_burnt);
        self.rank += 1;
        if self.rank == stack_count(self.size, self.is_burnt) {
            self.size += 1;
            self.rank = 0;
        }
        Some(stack)
    }

    fn note(&mut self, stack: Vec<Piece>, ending: Ending, flips: usize) {
        let TrialResult::Sorts { worst, sample } = &mut self.result else { return };
        let size = stack.len();
        let is_sampled = size > largest_tried(self.is_burnt);
        match ending {
            Ending::TooSlow if is_sampled => sample.too_slow_at = Some(size),
            Ending::Sorted if is_sampled => {
                sample.count += 1;
                sample.largest = size;
            }
            Ending::Sorted => match worst.get_mut(size - 1) {
                None => worst.push(WorstCase { stack, flips }),
                Some(case) if flips > case.flips => *case = WorstCase { stack, flips },
                Some(_) => {}
            },
            _ => self.result = TrialResult::Fails { stack, ending },
        }
    }

    /// Fails a robot that only counts. Its repeats may outlast every stack that was tried, but they
    /// still stop.
    fn conclude(&mut self) {
        if matches!(self.result, TrialResult::Sorts { .. }) && self.robot.only_counts() {
            self.result = TrialResult::TooFewFlips(self.robot.counted_flips());
        }
    }

    /// The share that is done, from 0 to 1. The largest size is nearly all of the work.
    pub fn share_done(&self) -> f64 {
        let largest = largest_tried(self.is_burnt);
        match self.size.cmp(&largest) {
            Ordering::Less => 0.0,
            Ordering::Equal => self.rank as f64 / stack_count(largest, self.is_burnt) as f64,
            Ordering::Greater => 1.0,
        }
    }

    /// What the stacks that have been tried so far come to.
    pub fn result(&self) -> &TrialResult {
        &self.result
    }
}

impl TrialResult {
    /// What was tried and what came of it, for a trial that is finished.
    pub fn message(&self, is_burnt: bool) -> Message {
        let size = largest_tried(is_burnt);
        match self {
            Self::Sorts { worst, sample: Sample { count, largest, too_slow_at } } => {
                let flips = worst.last().map_or(0, |case| case.flips);
                let sampled = (*count > 0)
                    .then(|| message!(robot_sorts_sample, count = *count, size = *largest));
                let too_slow = too_slow_at.map(|size| message!(robot_sample_too_slow, size));
                let all = message!(robot_sorts_all, size, flips);
                sentences([all].into_iter().chain(sampled).chain(too_slow))
            }
            &Self::TooFewFlips(flips) => {
                message!(robot_too_few_flips, flips, size = flips.saturating_add(1))
            }
            Self::Fails { stack, ending } => {
                let is_sampled = stack.len() > size;
                let stack = permuzzle_messages::ordered_list(stack.iter().copied());
                match ending {
                    Ending::TooSlow => {
                        message!(robot_too_slow_on, stack, limit = RobotRun::MOST_STEPS)
                    }
                    Ending::Loops if is_sampled => message!(robot_loops_on_larger, size, stack),
                    Ending::Loops => message!(robot_loops_on, stack),
                    _ if is_sampled => message!(robot_fails_on_larger, size, stack),
                    _ => message!(robot_fails_on, stack),
                }
            }
        }
    }
}

fn stack_count(size: usize, is_burnt: bool) -> usize {
    (1..=size).product::<usize>() << if is_burnt { size } else { 0 }
}

/// The stack with this rank. Each digit of `rank`, in a mixed radix, picks the next pancake from
/// the plate up, and its side. The sorted stack is last, since one that needs work shows better why
/// a robot fails.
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
