//! How a message becomes English.

use alloc::string::{String, ToString};

use crate::{
    Argument, Escape, Message,
    pattern::{Part, Style, Variant},
};

pub(crate) fn text(message: &Message, escape: Escape) -> String {
    format(message.entry.english, &message.arguments, escape)
}

fn format(parts: &[Part], arguments: &[Argument], escape: Escape) -> String {
    let format_part = |part: &Part| match *part {
        Part::Text(text) => text.into(),
        Part::Argument(reference) => {
            arguments[usize::from(reference.index)].format(reference.style, escape)
        }
        Part::Select(reference, variants) => {
            let selector = &arguments[usize::from(reference.index)];
            format(selector.choose(variants, reference.style).parts, arguments, escape)
        }
    };
    parts.iter().map(format_part).collect()
}

impl Argument {
    fn format(&self, style: Style, escape: Escape) -> String {
        let mut text = match self {
            Self::Number(number) if style == Style::Grouped => grouped(&number.to_string()),
            Self::Number(number) => number.to_string(),
            Self::Decimal(digits) => grouped(digits),
            Self::Text(text) => escape(text),
            Self::Message(message) => text(message, escape),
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
            Self::Decimal(_) | Self::Message(_) => false,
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

fn grouped(digits: &str) -> String {
    let first = usize::from(digits.starts_with('-'));
    let point = digits.find('.').unwrap_or(digits.len());
    let mut text = String::from(digits);
    for place in (first + 1..=point).rev().step_by(3).skip(1) {
        text.insert(place, ',');
    }
    text
}
