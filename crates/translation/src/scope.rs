//! Filling in one message.

use fluent_syntax::{
    ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    unicode::unescape_unicode_to_string,
};
use permuzzle_messages::{PortableArgument, PortableMessage};
use unicode_bidi::{
    BidiClass, bidi_class,
    format_chars::{FSI, PDI},
};

use crate::Translation;

/// One message as it is being worded. Each method gives `None` for what a catalogue may not use.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub translation: &'a Translation,
    pub message: &'a PortableMessage,
    /// The form that is wanted of the messages among its arguments.
    pub form: &'a str,
}

impl<'a> Scope<'a> {
    pub fn pattern(self, pattern: &Pattern<String>) -> Option<String> {
        let element = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => Some(value.clone()),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                self.inline(inline)
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.pattern(&self.choose(selector, variants)?.value)
            }
        };
        pattern.elements.iter().map(element).collect()
    }

    fn inline(self, expression: &InlineExpression<String>) -> Option<String> {
        match expression {
            InlineExpression::StringLiteral { value } => {
                Some(unescape_unicode_to_string(value).into())
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.call(&id.name, &arguments.positional)
            }
            _ => self.written(self.argument(expression)?),
        }
    }

    fn call(self, function: &str, arguments: &[InlineExpression<String>]) -> Option<String> {
        match (function, arguments) {
            ("NUMBER", [inner]) => Some(self.translation.numbers.written(&self.inline(inner)?)),
            ("CAPITALISE", [inner]) => Some(capitalised(&self.inline(inner)?)),
            ("FORM", [inner, InlineExpression::StringLiteral { value }]) => {
                Scope { form: value, ..self }.inline(inner)
            }
            _ => None,
        }
    }

    fn argument(self, expression: &InlineExpression<String>) -> Option<&'a PortableArgument> {
        let InlineExpression::VariableReference { id } = expression else { return None };
        self.message.arguments.iter().find(|(name, _)| *name == id.name).map(|(_, value)| value)
    }

    fn written(self, argument: &PortableArgument) -> Option<String> {
        Some(match argument {
            PortableArgument::Number(number @ 0..) => number.to_string(),
            PortableArgument::Number(negative) => self.isolated(&negative.to_string()),
            PortableArgument::Decimal(digits) => self.translation.numbers.written(digits),
            PortableArgument::Text(text) => self.isolated(text),
            PortableArgument::Message(message) => {
                self.translation.text_in_form(message, self.form)?
            }
        })
    }

    /// The first variant that is named by the value or by its plural category, or else the default.
    fn choose<'v>(
        self,
        selector: &InlineExpression<String>,
        variants: &'v [Variant<String>],
    ) -> Option<&'v Variant<String>> {
        let (selector, is_ordinal) = match selector {
            // Its one option is `type: "ordinal"`.
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                (arguments.positional.first()?, !arguments.named.is_empty())
            }
            _ => (selector, false),
        };
        let value = match self.argument(selector) {
            Some(PortableArgument::Text(name)) => name.clone(),
            _ => self.inline(selector)?,
        };
        let numbers = &self.translation.numbers;
        let category = value.parse().ok().map(|number| numbers.category(number, is_ordinal));
        let is_match = |variant: &&Variant<String>| match &variant.key {
            VariantKey::Identifier { name } => *name == value || category == Some(name),
            VariantKey::NumberLiteral { value: number } => *number == value,
        };
        variants.iter().find(is_match).or_else(|| variants.iter().find(|variant| variant.default))
    }

    /// Keeps notation, or a user's words, from being reordered with the sentence round them.
    fn isolated(self, text: &str) -> String {
        let is_right_to_left = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
        let is_mixed =
            self.translation.language.is_right_to_left() || text.contains(is_right_to_left);
        if is_mixed && !text.is_empty() { format!("{FSI}{text}{PDI}") } else { text.into() }
    }
}

/// A text with a capital first letter, after any mark with which Spanish opens a clause.
fn capitalised(text: &str) -> String {
    let words = text.trim_start_matches(['¿', '¡']);
    let marks = &text[..text.len() - words.len()];
    let mut rest = words.chars();
    let capital = String::from_iter(rest.next().into_iter().flat_map(char::to_uppercase));
    format!("{marks}{capital}{}", rest.as_str())
}
