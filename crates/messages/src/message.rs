//! A message, and its text in a language.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use once_cell::race::OnceBox;

use crate::{Language, english, pattern::Entry};

/// What a message's text arguments are passed through.
pub type Escape<'a> = &'a dyn Fn(&str) -> String;

/// Gives a message in a language, or nothing if it is to be in English.
pub type Translate = fn(&Message, &Language, Escape) -> Option<String>;

static TRANSLATE: OnceBox<Translate> = OnceBox::new();

/// Has [`Message::text`] go through `translate` from now on. Only the first call counts.
pub fn translate_with(translate: Translate) {
    TRANSLATE.get_or_init(|| Box::new(translate));
}

/// Something to say, in no language yet. It displays as English.
#[derive(Clone)]
pub struct Message {
    pub(crate) entry: &'static Entry,
    pub(crate) arguments: Vec<Argument>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A whole number, which can choose a plural form.
    Number(i64),
    /// The digits of a number of any size, perhaps with a point. Its thousands are always grouped.
    Decimal(String),
    /// Notation or a user's own words, which are never translated; or the name of a variant.
    Text(String),
    Message(Message),
}

impl Message {
    pub(crate) fn new<const N: usize>(entry: &'static Entry, arguments: [Argument; N]) -> Self {
        Self { entry, arguments: arguments.into() }
    }

    /// The message's key in the catalogue.
    pub fn key(&self) -> &'static str {
        self.entry.key
    }

    /// Whether it has one of these keys, or has a message inside it that does.
    #[doc(hidden)]
    pub fn includes_any(&self, keys: &[&str]) -> bool {
        let is_in = |it: &Argument| matches!(it, Argument::Message(it) if it.includes_any(keys));
        keys.contains(&self.key()) || self.arguments.iter().any(is_in)
    }

    /// The message in a language. Outside Permuzzle's own programs, it is always in English.
    pub fn text(&self, language: &Language) -> String {
        self.text_escaping(language, &str::to_string)
    }

    /// The same, with each text argument passed through `escape`. A message with HTML tags in it
    /// needs this, so that no argument can be taken for markup.
    pub fn text_escaping(&self, language: &Language, escape: Escape) -> String {
        let translated = TRANSLATE.get().and_then(|translate| translate(self, language, escape));
        translated.unwrap_or_else(|| english::text(self, escape))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&english::text(self, &str::to_string))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple(self.entry.key).field(&self.arguments).finish()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.entry.key == other.entry.key && self.arguments == other.arguments
    }
}

impl Eq for Message {}
