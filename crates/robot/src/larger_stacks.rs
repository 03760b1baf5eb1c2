//! Seeded scrambles of the sizes that have too many stacks to try them all.

use std::vec;

use permuzzle_engine::{Board, Goal, Piece, Puzzle, limits};

use crate::Robot;

/// The size up to which every size is tried, so that a robot which only counts fails on a stack
/// that can be watched.
pub const LARGEST_WATCHED: usize = 16;
const STACKS_OF_A_WATCHED_SIZE: usize = 50;
const STACKS_OF_A_DOUBLED_SIZE: usize = 10;

/// The scrambles that follow the small stacks, smallest first and the same every time. They go past
/// the flips that a robot can count to, or else to the tallest stack that there is.
pub(crate) struct LargerStacks {
    puzzle: Puzzle,
    sizes: vec::IntoIter<usize>,
    seed: u64,
}

impl LargerStacks {
    pub fn new(robot: &Robot, is_burnt: bool, smallest: usize) -> Self {
        let watched = smallest..=LARGEST_WATCHED;
        let mut sizes = Vec::from_iter(watched.flat_map(|size| [size; STACKS_OF_A_WATCHED_SIZE]));
        let tallest = *limits::STACK.end();
        let mut size = LARGEST_WATCHED;
        loop {
            size = tallest.min(2 * size);
            sizes.extend([size; STACKS_OF_A_DOUBLED_SIZE]);
            if size > robot.counted_flips() || size == tallest {
                break;
            }
        }
        let puzzle = Puzzle::pancakes(is_burnt);
        Self { puzzle, sizes: sizes.into_iter(), seed: 0 }
    }
}

impl Iterator for LargerStacks {
    type Item = Vec<Piece>;

    fn next(&mut self) -> Option<Vec<Piece>> {
        let sorted = Board::solved(self.puzzle.clone(), Goal::Ascending, Some(self.sizes.next()?));
        self.seed += 1;
        Some(sorted.expect("each size is within the limit").scrambled(self.seed).pieces().into())
    }
}
