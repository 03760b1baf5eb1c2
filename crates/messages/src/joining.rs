//! Lists and runs of sentences. Their punctuation is in the catalogue too.

use alloc::vec::Vec;

use crate::{Argument, Message, message};

/// A clause, such as an error's, with a capital letter and a full stop.
pub fn sentence(clause: Message) -> Message {
    message!(sentence, clause)
}

/// Whole sentences, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Message>) -> Message {
    join(arguments(sentences), |first, second| message!(two_sentences, first, second))
}

/// "a, b, c".
pub fn comma_list(items: impl IntoIterator<Item: Into<Argument>>) -> Message {
    join(arguments(items), |first, second| message!(list_comma, first, second))
}

/// "3, 1, 2": a position or some moves, which run from left to right in every language.
pub fn ordered_list(items: impl IntoIterator<Item: Into<Argument>>) -> Message {
    message!(left_to_right, list = comma_list(items))
}

/// "a; b; c".
pub fn semicolon_list(items: impl IntoIterator<Item: Into<Argument>>) -> Message {
    join(arguments(items), |first, second| message!(list_semicolon, first, second))
}

/// "a", "a and b", "a, b and c".
pub fn and_list(items: impl IntoIterator<Item: Into<Argument>>) -> Message {
    let mut items = arguments(items);
    if items.len() < 2 {
        return comma_list(items);
    }
    let last = items.remove(items.len() - 1);
    message!(list_and, first = comma_list(items), second = last)
}

fn arguments(items: impl IntoIterator<Item: Into<Argument>>) -> Vec<Argument> {
    items.into_iter().map(Into::into).collect()
}

/// Joins the two halves, so that a long list makes a shallow tree of messages.
fn join(mut items: Vec<Argument>, pair: fn(Message, Message) -> Message) -> Message {
    if items.len() < 2 {
        return message!(verbatim, text = items.pop().unwrap_or("".into()));
    }
    let second_half = items.split_off(items.len() / 2);
    pair(join(items, pair), join(second_half, pair))
}
