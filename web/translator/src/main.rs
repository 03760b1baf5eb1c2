//! The translator's wasm module. It is apart from the others so that English pays nothing for it.

use permuzzle_messages::{Language, PortableMessage};
use permuzzle_translation::Translation;
use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub struct Translator(Translation);

#[wasm_bindgen]
impl Translator {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, catalogue: String) -> Result<Self, JsError> {
        let language = Language::named(code).ok_or_else(|| JsError::new(code))?;
        Ok(Self(Translation::new(language, catalogue)))
    }

    /// The text of a [`PortableMessage`], which is given as postcard writes it.
    pub fn translate(&self, message: &[u8]) -> Option<String> {
        self.0.text(&postcard::from_bytes(message).ok()?)
    }

    /// The text of a message with no arguments, for before the app is there to ask.
    #[wasm_bindgen(js_name = translateKey)]
    pub fn translate_key(&self, key: String) -> Option<String> {
        self.0.text(&PortableMessage { key, arguments: Vec::new() })
    }
}
