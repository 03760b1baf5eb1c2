//! What a message makes use of, which is what a translation of it is compared by.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Resource, Variant, VariantKey,
};

#[derive(Default)]
pub(crate) struct Usage<'a> {
    /// The arguments whose values appear in its text.
    pub shown: BTreeSet<&'a str>,
    pub selections: Vec<Selection<'a>>,
    /// All its words, in every variant.
    pub text: String,
    /// The names of its own attributes.
    pub forms: Vec<&'a str>,
    /// The forms that it asks of its arguments.
    pub forms_wanted: Vec<&'a str>,
    /// Functions, terms and other messages that the program does not provide.
    pub unsupported: Vec<&'a str>,
}

/// `{ $argument -> [key] … }`
pub(crate) struct Selection<'a> {
    pub argument: &'a str,
    /// Whether a function stands between the argument and the keys.
    pub is_indirect: bool,
    pub keys: Vec<&'a str>,
}

/// Each message's usage by its key, and the keys that come more than once.
pub(crate) fn usages<'a>(
    resource: &Resource<&'a str>,
) -> (BTreeMap<&'a str, Usage<'a>>, Vec<&'a str>) {
    let mut usages = BTreeMap::new();
    let mut repeated = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut usage = Usage::default();
        message.value.iter().for_each(|pattern| usage.add_pattern(pattern));
        for attribute in &message.attributes {
            usage.forms.push(attribute.id.name);
            usage.add_pattern(&attribute.value);
        }
        if usages.insert(message.id.name, usage).is_some() {
            repeated.push(message.id.name);
        }
    }
    (usages, repeated)
}

impl<'a> Usage<'a> {
    pub fn arguments(&self) -> BTreeSet<&'a str> {
        let selectors = self.selections.iter().map(|selection| selection.argument);
        self.shown.iter().copied().chain(selectors).collect()
    }

    /// The keys of every selection on an argument.
    pub fn keys_of(&self, argument: &str) -> BTreeSet<&'a str> {
        let selections = self.selections.iter().filter(|it| it.argument == argument);
        let direct = selections.filter(|selection| !selection.is_indirect);
        direct.flat_map(|selection| selection.keys.iter().copied()).collect()
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => {
                let argument = self.argument_in(inline);
                self.shown.extend(argument);
            }
            Expression::Select { selector, variants } => {
                if let Some(argument) = self.argument_in(selector) {
                    let is_indirect =
                        matches!(selector, InlineExpression::FunctionReference { .. });
                    let keys = variants.iter().map(key_of).collect();
                    self.selections.push(Selection { argument, is_indirect, keys });
                }
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    /// Notes, too, what is asked of the argument on the way.
    fn argument_in(&mut self, expression: &InlineExpression<&'a str>) -> Option<&'a str> {
        match expression {
            InlineExpression::VariableReference { id } => return Some(id.name),
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name, &arguments.positional[..]) {
                    ("NUMBER" | "CAPITALISE", [inner]) => return self.argument_in(inner),
                    ("FORM", [inner, InlineExpression::StringLiteral { value }]) => {
                        self.forms_wanted.push(value);
                        return self.argument_in(inner);
                    }
                    _ => self.unsupported.push(id.name),
                }
            }
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. } => self.unsupported.push(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
        None
    }
}

pub(crate) fn key_of<'a>(variant: &Variant<&'a str>) -> &'a str {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    key
}
