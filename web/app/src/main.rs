//! The app's wasm module. web/script/app.js calls [`start`].

use js_sys::{Function, JsString};
use permuzzle_app::{App, AppProps, set_language_picker, set_one_file_page, set_scanner_address};
use permuzzle_messages::Language;
use permuzzle_player::{
    crash,
    language::{self, LoadedLanguage},
};
use wasm_bindgen::prelude::wasm_bindgen;
use yew::{AppHandle, Renderer};

fn main() {
    crash::on_panic(|| crash::cover_page(Language::ENGLISH));
}

#[wasm_bindgen]
pub struct RunningApp(AppHandle<App>);

/// Starts the app. `one_file_page` is the text of the page, if that is the whole app.
#[wasm_bindgen]
pub fn start(
    find_solver: Function,
    scanner_address: String,
    one_file_page: Option<JsString>,
    language: &LoadedLanguage,
    pick_language: Function,
) -> RunningApp {
    permuzzle_player::solver::set_finder(find_solver);
    set_scanner_address(scanner_address);
    set_one_file_page(one_file_page);
    set_language_picker(pick_language);
    gloo::utils::body().set_text_content(None);
    RunningApp(Renderer::with_props(props_for(language)).render())
}

#[wasm_bindgen]
impl RunningApp {
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(&mut self, language: &LoadedLanguage) {
        self.0.update(props_for(language));
    }
}

/// The app's props for a language. From now on, the notice of a panic is in that language too.
fn props_for(loaded: &LoadedLanguage) -> AppProps {
    let language = language::register(loaded);
    crash::on_panic(move || crash::cover_page(language));
    AppProps { language }
}
