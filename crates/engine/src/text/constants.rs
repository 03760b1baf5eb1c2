//! Some public types hold English as `&'static str`. This finds the messages that it came from.

use alloc::string::ToString;

use permuzzle_messages::{Message, message};

use crate::{
    puzzles::dispatch,
    registry::{TOYS, Toy, Variant},
    traits::Wording,
};

/// A toy's name, such as "Top Spin".
///
/// ```
/// use permuzzle_engine::{registry, text};
///
/// let toy = registry::toy_of("burnt".parse()?);
/// assert_eq!(text::toy_name(toy).to_string(), "Pancakes");
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn toy_name(toy: &Toy) -> Message {
    puzzle_constant(toy.name)
}

/// One sentence that introduces a toy.
pub fn toy_summary(toy: &Toy) -> Message {
    puzzle_constant(toy.summary)
}

/// A variant's name within its toy, such as "Burnt".
pub fn variant_name(variant: &Variant) -> Message {
    puzzle_constant(variant.name)
}

/// The message behind a constant that some puzzle holds.
pub(super) fn puzzle_constant(english: &str) -> Message {
    let puzzles = TOYS.iter().map(|toy| toy.variants[0].puzzle());
    let messages = puzzles.flat_map(|puzzle| dispatch!(puzzle, kind => kind.constant_messages()));
    message_among(messages, english)
}

/// The message that reads as `english`. Any other text is kept as it is.
pub(super) fn message_among(messages: impl IntoIterator<Item = Message>, english: &str) -> Message {
    let found = messages.into_iter().find(|message| message.to_string() == english);
    found.unwrap_or_else(|| message!(verbatim, text = english))
}
