//! English, whose wording each message carries with it.

use alloc::{string::String, sync::Arc};

use permuzzle_wording::Wording;

use crate::{Message, Phrasebook};

pub(crate) struct English;

impl Phrasebook for English {
    fn wording(&self, message: &Message) -> Option<Arc<Wording>> {
        postcard::from_bytes(message.english).ok().map(Arc::new)
    }

    fn category(&self, number: u64, is_ordinal: bool) -> &'static str {
        if !is_ordinal {
            return if number == 1 { "one" } else { "other" };
        }
        match (number % 100, number % 10) {
            (11..=13, _) => "other",
            (_, 1) => "one",
            (_, 2) => "two",
            (_, 3) => "few",
            _ => "other",
        }
    }

    fn number(&self, digits: &str) -> String {
        let mut text = String::from(digits);
        let first = usize::from(digits.starts_with('-'));
        let point = digits.find('.').unwrap_or(digits.len());
        if digits[first..point].bytes().all(|byte| byte.is_ascii_digit()) {
            for place in (first + 1..=point).rev().step_by(3).skip(1) {
                text.insert(place, ',');
            }
        }
        text
    }

    fn capitalised(&self, text: &str) -> String {
        let mut text = String::from(text);
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        text
    }

    fn isolated(&self, text: String) -> String {
        text
    }
}
