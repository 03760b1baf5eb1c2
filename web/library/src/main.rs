//! The engine for scripts. web/script/engine.js wraps these exports, and web/package has the types.

mod game;
mod search;

use permuzzle_engine::{Board, Goal, Piece};
use permuzzle_messages::{Message, sentence};
use wasm_bindgen::prelude::*;

fn main() {}

fn js_error(clause: Message) -> JsError {
    JsError::new(&sentence(clause).to_string())
}

/// The same position as the command line gives for the seed.
#[wasm_bindgen]
pub fn scramble(
    puzzle: &str,
    goal: &str,
    only: &str,
    size: Option<usize>,
    seed: u64,
) -> Result<Vec<Piece>, JsError> {
    let solved = || {
        let puzzle = puzzle.parse()?;
        let goal = Goal::read(&puzzle, goal)?;
        Board::solved(puzzle, goal, size)?.with_only(only)
    };
    Ok(solved().map_err(|error| js_error(error.message()))?.scrambled(seed).pieces().into())
}
