//! Says a message in a language other than English, from that language's Fluent catalogue.
//! docs/translating.md describes what a catalogue may use.
//!
//! Fluent's own library parses the catalogue, but its `fluent-bundle` does not fill it in. That has
//! wrong plural forms past 100 in Arabic, and no number formats. ICU4X has both right.

mod numbers;
mod scope;

use std::{collections::BTreeMap, sync::OnceLock};

use fluent_syntax::{
    ast::{self, Entry},
    parser,
};
use permuzzle_messages::{Language, PortableMessage, translate_with};

use crate::{numbers::Numbers, scope::Scope};

pub struct Translation {
    language: &'static Language,
    numbers: Numbers,
    messages: BTreeMap<String, ast::Message<String>>,
}

impl Translation {
    /// Reads a catalogue, leaving out whatever cannot be read. `cargo xtask locales` finds that.
    pub fn new(language: &'static Language, catalogue: String) -> Self {
        let resource = parser::parse_runtime(catalogue).unwrap_or_else(|(readable, _)| readable);
        let messages = resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name.clone(), message)),
            _ => None,
        });
        let numbers = Numbers::of(language).expect("a test makes a translation of each language");
        Self { language, numbers, messages: messages.collect() }
    }

    /// Lets a native program word messages in this language. Only the first call counts.
    pub fn install(self) {
        static INSTALLED: OnceLock<Translation> = OnceLock::new();
        INSTALLED.get_or_init(|| self);
        translate_with(|message, language, escape| {
            let installed = INSTALLED.get().filter(|it| it.language == language)?;
            installed.text(&PortableMessage::new(message, escape))
        });
    }

    /// A message as text, or `None` if the catalogue lacks it or one that is inside it.
    pub fn text(&self, message: &PortableMessage) -> Option<String> {
        self.text_in_form(message, "")
    }

    /// A message in one of its forms. One that has no such form passes the request on to those
    /// inside it, as a list must.
    fn text_in_form(&self, message: &PortableMessage, form: &str) -> Option<String> {
        let entry = self.messages.get(&message.key)?;
        let scope = |form| Scope { translation: self, message, form };
        match entry.attributes.iter().find(|attribute| attribute.id.name == form) {
            Some(attribute) => scope("").pattern(&attribute.value),
            None => scope(form).pattern(entry.value.as_ref()?),
        }
    }
}
