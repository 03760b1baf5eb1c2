//! The language that messages are put into.
//!
//! Boards in different languages can share a page, and so this module. Each component therefore
//! takes its language from its context, and passes it to whatever words a message.

use std::cell::RefCell;

use permuzzle_messages::{Escape, Language, Message, PortableMessage, translate_with};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What web/script/languages.js gives for a language.
    pub type LoadedLanguage;
    #[wasm_bindgen(method, getter)]
    fn code(this: &LoadedLanguage) -> String;
    /// The language's translator, or `None` for English.
    #[wasm_bindgen(method, getter)]
    fn translator(this: &LoadedLanguage) -> Option<Translator>;

    /// The translator in web/translator's module.
    type Translator;
    #[wasm_bindgen(method)]
    fn translate(this: &Translator, message: &[u8]) -> Option<String>;
}

thread_local! {
    static TRANSLATORS: RefCell<Vec<(&'static Language, Translator)>> = RefCell::default();
}

/// Keeps a language's translator, so that messages can be worded in it.
pub fn register(loaded: &LoadedLanguage) -> &'static Language {
    let language = Language::named(&loaded.code()).unwrap_or(Language::ENGLISH);
    TRANSLATORS.with_borrow_mut(|translators| {
        translators.retain(|(other, _)| *other != language);
        translators.extend(loaded.translator().map(|translator| (language, translator)));
    });
    translate_with(translate);
    language
}

fn translate(message: &Message, language: &Language, escape: Escape) -> Option<String> {
    TRANSLATORS.with_borrow(|translators| {
        let (_, translator) = translators.iter().find(|(other, _)| *other == language)?;
        translator.translate(&postcard::to_allocvec(&PortableMessage::new(message, escape)).ok()?)
    })
}

/// Gives its children a language.
pub type LanguageProvider = ContextProvider<&'static Language>;

/// The language of the component's context, or English if it has none. The component renders again
/// when that changes.
#[hook]
pub fn use_language() -> &'static Language {
    use_context().unwrap_or(Language::ENGLISH)
}
