//! The language that messages are put into.
//!
//! Boards in different languages can share a page, and so this module. There is therefore a
//! current language, which each component sets from its context as it begins to render.

use std::cell::{Cell, RefCell};

use permuzzle_messages::{Escape, Language, Message, PortableMessage, translate_with};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What web/script/languages.js gives for a language.
    pub type LoadedLanguage;
    #[wasm_bindgen(method, getter)]
    fn code(this: &LoadedLanguage) -> String;
    /// English has none.
    #[wasm_bindgen(method, getter)]
    fn translator(this: &LoadedLanguage) -> Option<Translator>;

    /// It is in web/translator's module.
    type Translator;
    #[wasm_bindgen(method)]
    fn translate(this: &Translator, message: &[u8]) -> Option<String>;
}

thread_local! {
    static CURRENT: Cell<&'static Language> = const { Cell::new(Language::ENGLISH) };
    static TRANSLATORS: RefCell<Vec<(&'static Language, Translator)>> = RefCell::default();
}

pub fn current() -> &'static Language {
    CURRENT.get()
}

/// The language must be English, or have been through [`switch_to`].
pub fn set_current(language: &'static Language) {
    CURRENT.set(language);
}

/// Makes a language the current one, and keeps its translator.
pub fn switch_to(loaded: &LoadedLanguage) -> &'static Language {
    let language = Language::named(&loaded.code()).unwrap_or(Language::ENGLISH);
    TRANSLATORS.with_borrow_mut(|translators| {
        translators.retain(|(other, _)| *other != language);
        translators.extend(loaded.translator().map(|translator| (language, translator)));
    });
    translate_with(translate);
    set_current(language);
    language
}

fn translate(message: &Message, escape: Escape) -> Option<String> {
    TRANSLATORS.with_borrow(|translators| {
        let (_, translator) = translators.iter().find(|(language, _)| *language == current())?;
        translator.translate(&postcard::to_allocvec(&PortableMessage::new(message, escape)).ok()?)
    })
}

/// Gives its children a language.
pub type LanguageProvider = ContextProvider<&'static Language>;

/// A component that turns any message into text calls this first. Its text is then in the language
/// of its own board, and it renders again when that changes.
#[hook]
pub fn use_language() -> &'static Language {
    let language = use_context().unwrap_or_else(current);
    set_current(language);
    language
}
