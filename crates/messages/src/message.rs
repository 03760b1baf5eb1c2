//! A message and its arguments.

use alloc::{string::String, vec::Vec};
use core::fmt;

/// What a message's text arguments are passed through.
pub type Escape<'a> = &'a dyn Fn(&str) -> String;

/// Something to say, in no language yet. It displays as English.
#[derive(Clone)]
pub struct Message {
    /// Its English `Wording`, as postcard wrote it.
    pub(crate) english: &'static [u8],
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
    pub(crate) fn new<const N: usize>(english: &'static [u8], arguments: [Argument; N]) -> Self {
        Self { english, arguments: arguments.into() }
    }

    /// The message's key in the catalogue.
    pub fn key(&self) -> &'static str {
        postcard::from_bytes(self.english).unwrap_or_default()
    }

    /// Each argument with its name, for tests that check what a sentence claims.
    #[doc(hidden)]
    pub fn named_arguments(&self) -> impl Iterator<Item = (&'static str, &Argument)> {
        const NAMES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/argument_names.rs"));
        let index = NAMES.binary_search_by_key(&self.key(), |(key, _)| key);
        index.map_or(&[][..], |index| NAMES[index].1).iter().copied().zip(&self.arguments)
    }

    /// Whether it has one of these keys, or has a message inside it that does.
    #[doc(hidden)]
    pub fn includes_any(&self, keys: &[&str]) -> bool {
        let is_in = |it: &Argument| matches!(it, Argument::Message(it) if it.includes_any(keys));
        keys.contains(&self.key()) || self.arguments.iter().any(is_in)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple(self.key()).field(&self.arguments).finish()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.english == other.english && self.arguments == other.arguments
    }
}

impl Eq for Message {}
