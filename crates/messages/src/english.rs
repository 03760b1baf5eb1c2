//! A message, and how it becomes English.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use crate::pattern::{Entry, Part, Style, Variant};

/// Something to say, in no language yet. It displays as English.
#[derive(Clone)]
pub struct Message {
    entry: &'static Entry,
    arguments: Vec<Argument>,
}

/// A value in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// It can choose a plural form.
    Number(i64),
    /// Notation or a user's own words, which are never translated; or the name of a variant.
    Text(String),
    Message(Message),
}

impl Message {
    pub(crate) fn new<const N: usize>(entry: &'static Entry, arguments: [Argument; N]) -> Self {
        Self { entry, arguments: arguments.into() }
    }

    /// Its key in the catalogue.
    #[doc(hidden)]
    pub fn key(&self) -> &'static str {
        self.entry.key
    }

    /// The message in English.
    pub fn text(&self) -> String {
        self.text_escaping(&str::to_string)
    }

    /// The same, with each text argument passed through `escape`. A message with HTML tags in it
    /// needs this, so that no argument can be taken for markup.
    pub fn text_escaping(&self, escape: &dyn Fn(&str) -> String) -> String {
        self.format(self.entry.english, escape)
    }

    fn format(&self, parts: &[Part], escape: &dyn Fn(&str) -> String) -> String {
        let format_part = |part: &Part| match *part {
            Part::Text(text) => text.into(),
            Part::Argument(reference) => {
                self.arguments[usize::from(reference.index)].format(reference.style, escape)
            }
            Part::Select(reference, variants) => {
                let selector = &self.arguments[usize::from(reference.index)];
                self.format(selector.choose(variants, reference.style).parts, escape)
            }
        };
        parts.iter().map(format_part).collect()
    }
}

impl Argument {
    fn format(&self, style: Style, escape: &dyn Fn(&str) -> String) -> String {
        let mut text = match self {
            Self::Number(number) if style == Style::Grouped => grouped(*number),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => escape(text),
            Self::Message(message) => message.text_escaping(escape),
        };
        if let Some(first) = text.get_mut(..1).filter(|_| style == Style::Capitalised) {
            first.make_ascii_uppercase();
        }
        text
    }

    /// The first variant that is named by this value, or by its plural category.
    fn choose<'a>(&self, variants: &'a [Variant], style: Style) -> &'a Variant {
        let is_match = |variant: &&Variant| match self {
            Self::Number(number) => {
                variant.key.parse() == Ok(*number) || variant.key == plural_category(*number, style)
            }
            Self::Text(text) => variant.key == text,
            Self::Message(_) => false,
        };
        variants.iter().find(is_match).unwrap_or(&variants[variants.len() - 1])
    }
}

/// The Unicode CLDR rules for English.
fn plural_category(number: i64, style: Style) -> &'static str {
    let size = number.unsigned_abs();
    if style != Style::Ordinal {
        return if size == 1 { "one" } else { "other" };
    }
    match (size % 100, size % 10) {
        (11..=13, _) => "other",
        (_, 1) => "one",
        (_, 2) => "two",
        (_, 3) => "few",
        _ => "other",
    }
}

fn grouped(number: i64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => alloc::format!("{},{:03}", grouped(thousands), (number % 1000).abs()),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text())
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
