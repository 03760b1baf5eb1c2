//! What it takes to say messages in one language.

use alloc::{string::String, sync::Arc};

use permuzzle_wording::Wording;

use crate::Message;

/// A language's wordings, and its rules for what goes into them.
pub trait Phrasebook: Sync {
    fn wording(&self, message: &Message) -> Option<Arc<Wording>>;

    /// A number's plural category in the Unicode CLDR, such as `one` or `few`.
    fn category(&self, number: u64, is_ordinal: bool) -> &'static str;

    /// A number with the language's separators. What is not bare digits is left as it is.
    fn number(&self, digits: &str) -> String;

    fn capitalised(&self, text: &str) -> String;

    /// Keeps notation, or a user's words, from being reordered with the sentence round them.
    fn isolated(&self, text: String) -> String;
}
