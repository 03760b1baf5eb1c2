//! The game inside a `<permuzzle-board>`. Its other half is web/script/element.js.

mod embedded_game;
mod events;
mod mount_point;
mod root;
mod solve;

use permuzzle_messages::t;
use wasm_bindgen::prelude::*;

/// The script calls what is exported below, and the methods of `EmbeddedGame`.
fn main() {}

#[wasm_bindgen(js_name = setSolverAddress)]
pub fn set_solver_address(address: String) {
    permuzzle_player::solver::set_script_address(address);
}

/// What is shown in place of a board whose attributes have a mistake.
#[wasm_bindgen(js_name = errorText)]
pub fn error_text(why: &str) -> String {
    t!(element_cannot_be_shown, why)
}
