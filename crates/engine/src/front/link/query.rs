//! The subject and parameters of a fragment, whatever they mean.

use alloc::string::{String, ToString};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// The value of a parameter in a fragment, or no text.
///
/// ```
/// assert_eq!(permuzzle_engine::link::parameter("pancakes?moves=2+3&at=1", "moves"), "2 3");
/// ```
pub fn parameter(fragment: &str, name: &str) -> String {
    values(fragment, name).next().unwrap_or_default()
}

/// Whether a fragment has a bare word such as `&end`, even with a sentence's punctuation after it.
pub fn has_flag(fragment: &str, name: &str) -> bool {
    let mut parts = fragment.split(['&', '#']);
    parts.any(|part| part.trim_end_matches(|c: char| c.is_ascii_punctuation()) == name)
}

/// Each value of a parameter that may come more than once.
pub fn values(fragment: &str, name: &str) -> impl Iterator<Item = String> {
    // A name with no `=` has no value, not an empty one.
    let with_values = split(fragment).1.split('&').filter(|pair| pair.contains('='));
    with_values.filter_map(move |pair| {
        let (_, value) = form_urlencoded::parse(pair.as_bytes()).find(|(key, _)| key == name)?;
        Some(signs_only(pair).map_or(value.into_owned(), String::from))
    })
}

/// The value of a position or goal that is all signs. In `position=-+-` the plus is a pancake, and
/// not a space.
fn signs_only(pair: &str) -> Option<&str> {
    let list = pair.strip_prefix("position=").or(pair.strip_prefix("goal="))?;
    list.chars().all(|c| "+-".contains(c)).then_some(list)
}

/// What comes before the parameters: a puzzle's id, or the name of another page.
pub fn subject(fragment: &str) -> String {
    decode(split(fragment).0)
}

pub(crate) fn split(fragment: &str) -> (&str, &str) {
    let ours = fragment.split('#').next().unwrap_or_default();
    ours.split_once('?').unwrap_or((ours, ""))
}

/// Leaves lists readable, and escapes what chat and Markdown would take for the end of a link.
///
/// ```
/// assert_eq!(permuzzle_engine::link::encode("(f0 f1)^2,f3"), "%28f0+f1%29%5E2,f3");
/// ```
pub fn encode(text: &str) -> String {
    const ESCAPED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'=').remove(b';').remove(b' ');
    utf8_percent_encode(text, ESCAPED).to_string().replace(' ', "+")
}

/// A `+` is a space, as `URLSearchParams` writes it; as a plus sign it would change nothing.
pub fn decode(text: &str) -> String {
    percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().to_string()
}
