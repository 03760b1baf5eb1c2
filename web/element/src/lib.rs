//! The game inside a `<permuzzle-board>`. Its other half is web/script/element, which calls what
//! is exported here and the methods of `EmbeddedGame`.

mod embedded_game;
mod events;
mod figure;
mod mount_point;
mod root;
mod solve;
mod strip;
mod topic;

use permuzzle_messages::{Language, t};
use permuzzle_player::language;
use wasm_bindgen::prelude::*;

pub use crate::topic::{TopicReader, TopicView, set_topic_reader};

/// Makes ready what every board needs.
#[wasm_bindgen(js_name = startElement)]
pub async fn start_element() -> Result<(), JsError> {
    figure::READ_FIGURE.load().await.map(drop).map_err(|error| JsError::new(&error.to_string()))
}

/// What is shown in place of a board whose attributes have a mistake.
#[wasm_bindgen(js_name = errorText)]
pub fn error_text(language: &str, why: &str) -> String {
    t!(language::of_code(language), element_cannot_be_shown, why)
}

/// The same, for a topic whose code has not arrived.
#[wasm_bindgen(js_name = noTopicsText)]
pub fn no_topics_text(language: &str, why: &str) -> String {
    t!(language::of_code(language), element_no_topics, why)
}

/// A warning, for a board whose language has not arrived. Such a board is in English.
#[wasm_bindgen(js_name = noLanguageText)]
pub fn no_language_text(code: &str) -> String {
    t!(Language::ENGLISH, element_no_language, code)
}

/// A warning, if an attribute that means nothing here is one slip from one that does. Short names
/// are too easily alike.
#[wasm_bindgen(js_name = misspellingText)]
pub fn misspelling_text(language: &str, name: &str, known: &str) -> Option<String> {
    let is_near = |meant: &&str| name.len() > 3 && strsim::osa_distance(name, meant) == 1;
    known
        .split(' ')
        .find(is_near)
        .map(|meant| t!(language::of_code(language), element_misspelt, name, meant))
}
