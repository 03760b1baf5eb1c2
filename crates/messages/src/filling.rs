//! Fills in a message's wording, in the same way for every language.

use alloc::string::{String, ToString};

use permuzzle_wording::{Element, Value, Variant};

use crate::{Argument, Escape, Message, Phrasebook};

/// One message as it is being worded. A method gives `None` if the phrasebook lacks a wording.
#[derive(Clone, Copy)]
pub(crate) struct Filling<'a> {
    pub phrasebook: &'a dyn Phrasebook,
    pub escape: Escape<'a>,
    pub message: &'a Message,
    /// The form that is wanted, such as `feminine`, or an empty text.
    pub form: &'a str,
}

impl Filling<'_> {
    /// A message that lacks the wanted form passes the request on to those inside it, as a list must.
    pub fn text(self) -> Option<String> {
        let wording = self.phrasebook.wording(self.message)?;
        match wording.forms.iter().find(|form| form.name == self.form) {
            Some(form) => Filling { form: "", ..self }.pattern(&form.pattern),
            None => self.pattern(&wording.pattern),
        }
    }

    fn pattern(self, pattern: &[Element]) -> Option<String> {
        let mut text = String::new();
        for element in pattern {
            match element {
                Element::Text(words) => text += words,
                Element::Value(value) => text += &self.value(value)?,
                Element::Choice { selector, is_ordinal, variants } => {
                    text +=
                        &self.pattern(&self.choose(selector, *is_ordinal, variants)?.pattern)?;
                }
            }
        }
        Some(text)
    }

    fn value(self, value: &Value) -> Option<String> {
        match value {
            Value::Argument(index) => self.argument(self.message.arguments.get(*index as usize)?),
            Value::Number(inner) => Some(self.phrasebook.number(&self.value(inner)?)),
            Value::Capitalised(inner) => Some(self.phrasebook.capitalised(&self.value(inner)?)),
            Value::Form(inner, form) => Filling { form, ..self }.value(inner),
        }
    }

    fn argument(self, argument: &Argument) -> Option<String> {
        Some(match argument {
            Argument::Number(number @ 0..) => number.to_string(),
            Argument::Number(negative) => self.phrasebook.isolated(negative.to_string()),
            Argument::Decimal(digits) => self.phrasebook.number(digits),
            Argument::Text(text) => self.phrasebook.isolated((self.escape)(text)),
            Argument::Message(message) => Filling { message, ..self }.text()?,
        })
    }

    /// The first variant that is named by the value or by its plural category, or else the default.
    fn choose<'v>(
        self,
        selector: &Value,
        is_ordinal: bool,
        variants: &'v [Variant],
    ) -> Option<&'v Variant> {
        let argument = match selector {
            Value::Argument(index) => self.message.arguments.get(*index as usize),
            _ => None,
        };
        let value = match argument {
            Some(Argument::Text(text) | Argument::Decimal(text)) => text.clone(),
            Some(Argument::Number(number)) => number.to_string(),
            _ => self.value(selector)?,
        };
        let size = value.trim_start_matches('-').parse().ok();
        let category = size.map(|size| self.phrasebook.category(size, is_ordinal));
        let is_match = |it: &&Variant| it.name == value || category == Some(&it.name);
        variants.iter().find(is_match).or(variants.last())
    }
}
