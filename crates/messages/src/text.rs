//! A message's text in a language.

use alloc::string::{String, ToString};
use core::fmt;

use crate::{Escape, Language, Message, Phrasebook, english::English, filling::Filling};

impl Message {
    /// The message in a language. Outside Permuzzle's own programs, it is always in English.
    pub fn text(&self, language: &Language) -> String {
        self.text_escaping(language, &str::to_string)
    }

    /// The same, with each text argument passed through `escape`. A message with HTML tags in it
    /// needs this, so that no argument can be taken for markup.
    pub fn text_escaping(&self, language: &Language, escape: Escape) -> String {
        self.text_from(language.phrasebook().unwrap_or(&English), escape)
    }

    /// The message from a phrasebook, or in English if that lacks it or one that is inside it.
    pub fn text_from(&self, phrasebook: &dyn Phrasebook, escape: Escape) -> String {
        let fill = |phrasebook| Filling { phrasebook, escape, message: self, form: "" }.text();
        fill(phrasebook).or_else(|| fill(&English)).unwrap_or_default()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text(Language::ENGLISH))
    }
}
