use permuzzle_engine::{Board, Goal};
use permuzzle_player::platform::random_seed;

use crate::route::PLAIN_PANCAKES;

/// A scramble to start the form from, where there is no board to go by.
pub fn small_stack() -> Board {
    let stack = Board::solved(PLAIN_PANCAKES, Goal::Ascending, Some(5));
    stack.expect("five pancakes are within the limits").scrambled(random_seed())
}
