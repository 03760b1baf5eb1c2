//! The module that plays a linked board on a slow network, until the app's own has arrived.
//! web/script/app-early.js drives it.

use js_sys::Function;
use permuzzle_app::EarlyBoard;
use permuzzle_messages::Language;
use permuzzle_player::{
    crash,
    language::{self, LoadedLanguage},
    solver,
};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Element;

fn main() {
    crash::on_panic(|| crash::cover_page(Language::ENGLISH));
}

#[wasm_bindgen]
pub struct EarlyBoards {
    shown: Option<EarlyBoard>,
}

#[wasm_bindgen]
impl EarlyBoards {
    #[wasm_bindgen(constructor)]
    pub fn new(find_solver: Function) -> Self {
        solver::set_finder(find_solver);
        Self { shown: None }
    }

    /// Closes any board, and opens the address's if it can. Returns whether it did.
    pub fn show(&mut self, root: Element, language: &LoadedLanguage) -> bool {
        self.close();
        let language = language::register(language);
        crash::on_panic(move || crash::cover_page(language));
        self.shown = EarlyBoard::open(root, language);
        self.shown.is_some()
    }

    /// Leaves the page to the app, which starts a solver of its own.
    pub fn finish(mut self) {
        self.close();
        solver::shut_down();
    }

    fn close(&mut self) {
        if let Some(board) = self.shown.take() {
            board.close();
        }
    }
}
