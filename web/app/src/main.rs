//! The app's wasm module. web/script/app.js calls [`start`].

use permuzzle_app::{App, set_is_one_file};
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn start(solver_address: String, is_one_file: bool) {
    permuzzle_player::solver::set_script_address(solver_address);
    set_is_one_file(is_one_file);
    gloo::utils::body().set_text_content(None);
    yew::Renderer::<App>::new().render();
}
