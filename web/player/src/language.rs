//! The language that messages are put into.
//!
//! Boards in different languages can share a page, and so this module. Each component therefore
//! takes its language from its context, and passes it to whatever words a message.

use permuzzle_messages::Language;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::part;

part!(static ADD_WORDS: fn(&'static Language, &[u8]) = permuzzle_translation::add_words, in translation);

/// Gives a language some more of its words. web/script/parts.js calls this with each part's.
#[wasm_bindgen(js_name = addWords)]
pub async fn add_words(code: String, words: Vec<u8>) -> Result<(), JsError> {
    let add = ADD_WORDS.load().await.map_err(|_| JsError::new(&code))?;
    add(of_code(&code), &words);
    Ok(())
}

/// The language that a script names, or else English.
pub fn of_code(code: &str) -> &'static Language {
    Language::named(code).unwrap_or(Language::ENGLISH)
}

/// Gives its children a language.
pub type LanguageProvider = ContextProvider<&'static Language>;

/// The language of the component's context, or English if it has none. The component renders again
/// when that changes.
#[hook]
pub fn use_language() -> &'static Language {
    use_context().unwrap_or(Language::ENGLISH)
}
