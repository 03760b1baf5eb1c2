//! The game inside a `<permuzzle-board>`. Its other half is web/script/element.js, which calls what
//! is exported here and the methods of `EmbeddedGame`.

mod embedded_game;
mod events;
mod figure;
mod mount_point;
mod root;
mod solve;
mod strip;
mod topic;

use js_sys::Function;
use permuzzle_messages::{Language, t};
use permuzzle_player::{
    language::{self, LoadedLanguage},
    solver,
};
use wasm_bindgen::prelude::*;
use web_sys::MessagePort;

pub use crate::topic::{TopicView, set_topic_reader};

#[wasm_bindgen(js_name = setSolverFinder)]
pub fn set_solver_finder(finder: Function) {
    solver::set_finder(finder);
}

#[wasm_bindgen(js_name = lendSolver)]
pub fn lend_solver(port: MessagePort) {
    solver::lend(port);
}

/// What is shown in place of a board whose attributes have a mistake.
#[wasm_bindgen(js_name = errorText)]
pub fn error_text(language: &LoadedLanguage, why: &str) -> String {
    t!(language::register(language), element_cannot_be_shown, why)
}

/// The same, for a topic whose code has not arrived.
#[wasm_bindgen(js_name = noTopicsText)]
pub fn no_topics_text(language: &LoadedLanguage, why: &str) -> String {
    t!(language::register(language), element_no_topics, why)
}

/// A warning, for a board whose language has not arrived. Such a board is in English.
#[wasm_bindgen(js_name = noLanguageText)]
pub fn no_language_text(code: &str) -> String {
    t!(Language::ENGLISH, element_no_language, code)
}

/// A warning, if an attribute that means nothing here is one slip from one that does. Short names
/// are too easily alike.
#[wasm_bindgen(js_name = misspellingText)]
pub fn misspelling_text(language: &LoadedLanguage, name: &str, known: &str) -> Option<String> {
    let is_near = |meant: &&str| name.len() > 3 && strsim::osa_distance(name, meant) == 1;
    known
        .split(' ')
        .find(is_near)
        .map(|meant| t!(language::register(language), element_misspelt, name, meant))
}
