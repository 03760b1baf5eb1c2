//! The app's wasm module. web/script/app.js calls [`start`].

use js_sys::{Function, JsString};
use permuzzle_app::{App, set_one_file_page, set_scanner_address};
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// `one_file_page` is the text of the page, if that is the whole app.
#[wasm_bindgen]
pub fn start(find_solver: Function, scanner_address: String, one_file_page: Option<JsString>) {
    permuzzle_player::solver::set_finder(find_solver);
    set_scanner_address(scanner_address);
    set_one_file_page(one_file_page);
    gloo::utils::body().set_text_content(None);
    yew::Renderer::<App>::new().render();
}
