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
    /// The language's translator, or `None` for English.
    #[wasm_bindgen(method, getter)]
    fn translator(this: &LoadedLanguage) -> Option<Translator>;

    /// The translator in web/translator's module.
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

/// Makes a language current. It must be English, or have been through [`switch_to`].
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

/// The language of the component's own board, which it renders again for when that changes. A
/// component that turns any message into text calls this first.
#[hook]
pub fn use_language() -> &'static Language {
    let language = use_context().unwrap_or_else(current);
    set_current(language);
    language
}
