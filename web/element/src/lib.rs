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
use permuzzle_messages::t;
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

/// Makes a language current. The script calls this before anything that it does for a board.
#[wasm_bindgen(js_name = switchLanguage)]
pub fn switch_language(language: &LoadedLanguage) {
    language::switch_to(language);
}

/// What is shown in place of a board whose attributes have a mistake.
#[wasm_bindgen(js_name = errorText)]
pub fn error_text(why: &str) -> String {
    t!(element_cannot_be_shown, why)
}

/// The same, for a topic whose code has not arrived.
#[wasm_bindgen(js_name = noTopicsText)]
pub fn no_topics_text(why: &str) -> String {
    t!(element_no_topics, why)
}

/// A warning, for a board whose language has not arrived.
#[wasm_bindgen(js_name = noLanguageText)]
pub fn no_language_text(code: &str) -> String {
    t!(element_no_language, code)
}

/// A warning, if an attribute that means nothing here is one slip from one that does. Short names
/// are too easily alike.
#[wasm_bindgen(js_name = misspellingText)]
pub fn misspelling_text(name: &str, known: &str) -> Option<String> {
    let is_near = |meant: &&str| name.len() > 3 && strsim::osa_distance(name, meant) == 1;
    known.split(' ').find(is_near).map(|meant| t!(element_misspelt, name, meant))
}
