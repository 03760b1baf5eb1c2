//! The game inside a `<permuzzle-board>`. Its other half is web/script/element, which calls what
//! is exported here and the methods of `EmbeddedGame`.

mod buttons;
mod embedded_game;
mod events;
mod figure;
mod mount_point;
mod root;
mod solve;
mod strip;
mod topic;

use permuzzle_engine::link;
use permuzzle_messages::{Language, Message, t};
use permuzzle_player::language;
use wasm_bindgen::prelude::*;

pub use crate::topic::{TopicReader, TopicView, set_topic_reader};

/// Makes ready what every board needs, and perhaps what one that [needs groups](needs_groups) does.
#[wasm_bindgen(js_name = startElement)]
pub async fn start_element(with_groups: bool) -> Result<(), JsError> {
    let js_error = |error: Message| JsError::new(&error.to_string());
    figure::READ_FIGURE.load().await.map_err(js_error)?;
    if with_groups {
        figure::READ_ANY_GAME.load().await.map_err(js_error)?;
    }
    Ok(())
}

/// Whether these attributes are those of a custom puzzle, or of a board with only some moves.
#[wasm_bindgen(js_name = needsGroups)]
pub fn needs_groups(puzzle: &str, only: &str) -> bool {
    link::needs_group(puzzle, only)
}

/// What is shown in place of a board whose attributes have a mistake.
#[wasm_bindgen(js_name = errorText)]
pub fn error_text(language: &str, why: &str) -> String {
    t!(language::of_code(language), element_cannot_be_shown, why)
}

/// The same, for a board whose later code has not arrived.
#[wasm_bindgen(js_name = noCodeText)]
pub fn no_code_text(language: &str, why: &str) -> String {
    t!(language::of_code(language), element_no_code, why)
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
