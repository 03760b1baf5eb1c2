//! Compiles a catalogue from Fluent to [`Wording`]s.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement},
    unicode::unescape_unicode_to_string,
};
use permuzzle_wording::{Element, Value, Variant, Wording};

use crate::{
    folders::{ENGLISH, catalogue, parse},
    usage::{key_of, usages},
};

pub struct CompiledMessage {
    pub key: String,
    /// The names of the English message's arguments, in the order that they are given in.
    pub arguments: Vec<String>,
    /// Its [`Wording`], as postcard writes it. Any number of these can be joined end to end.
    pub bytes: Vec<u8>,
}

/// Compiles a catalogue in any language, leaving out the messages that English lacks.
pub fn compile(source: &str) -> Result<Vec<CompiledMessage>> {
    let english = catalogue(ENGLISH)?;
    let (english, _) = usages(&parse(&english)?);
    let arguments: BTreeMap<_, Vec<_>> =
        english.iter().map(|(key, usage)| (*key, Vec::from_iter(usage.arguments()))).collect();
    let mut compiled = Vec::new();
    for entry in &parse(source)?.body {
        let Entry::Message(message) = entry else { continue };
        let key = message.id.name;
        let Some(arguments) = arguments.get(key) else { continue };
        let wording = Compiler { arguments }.message(message).context(key.to_string())?;
        compiled.push(CompiledMessage {
            key: key.into(),
            arguments: arguments.iter().map(ToString::to_string).collect(),
            bytes: postcard::to_allocvec(&wording)?,
        });
    }
    Ok(compiled)
}

struct Compiler<'a> {
    arguments: &'a [&'a str],
}

impl Compiler<'_> {
    fn message(&self, message: &ast::Message<&str>) -> Result<Wording> {
        let forms = message.attributes.iter().map(|form| self.variant(form.id.name, &form.value));
        Ok(Wording {
            key: message.id.name.into(),
            pattern: self.pattern(message.value.as_ref().context("it has no text")?)?,
            forms: forms.collect::<Result<_>>()?,
        })
    }

    fn variant(&self, name: &str, pattern: &ast::Pattern<&str>) -> Result<Variant> {
        Ok(Variant { name: name.into(), pattern: self.pattern(pattern)? })
    }

    fn pattern(&self, pattern: &ast::Pattern<&str>) -> Result<Vec<Element>> {
        let element = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Ok(Element::Text(value.to_string())),
            PatternElement::Placeable { expression } => self.placeable(expression),
        };
        pattern.elements.iter().map(element).collect()
    }

    fn placeable(&self, expression: &Expression<&str>) -> Result<Element> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Ok(Element::Text(unescape_unicode_to_string(value).into()))
            }
            Expression::Inline(inline) => self.value(inline).map(Element::Value),
            Expression::Select { selector, variants } => self.choice(selector, variants),
        }
    }

    fn choice(
        &self,
        selector: &InlineExpression<&str>,
        variants: &[ast::Variant<&str>],
    ) -> Result<Element> {
        let (selector, is_ordinal) = match selector {
            // Its one option is `type: "ordinal"`.
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                let number = arguments.positional.first().context("NUMBER has no argument")?;
                (number, !arguments.named.is_empty())
            }
            _ => (selector, false),
        };
        let mut variants = variants.to_vec();
        variants.sort_by_key(|variant| variant.default);
        let variants = variants.iter().map(|it| self.variant(key_of(it), &it.value));
        let variants = variants.collect::<Result<_>>()?;
        Ok(Element::Choice { selector: self.value(selector)?, is_ordinal, variants })
    }

    fn value(&self, expression: &InlineExpression<&str>) -> Result<Value> {
        let inner = |expression| self.value(expression).map(Box::new);
        match expression {
            InlineExpression::VariableReference { id } => {
                let index = self.arguments.iter().position(|name| *name == id.name);
                let index = index.with_context(|| format!("the English has no ${}", id.name))?;
                Ok(Value::Argument(index.try_into()?))
            }
            InlineExpression::FunctionReference { id, arguments } => {
                match (id.name, &arguments.positional[..]) {
                    ("NUMBER", [value]) => Ok(Value::Number(inner(value)?)),
                    ("CAPITALISE", [value]) => Ok(Value::Capitalised(inner(value)?)),
                    ("FORM", [value, InlineExpression::StringLiteral { value: form }]) => {
                        Ok(Value::Form(inner(value)?, form.to_string()))
                    }
                    (name, _) => bail!("this use of {name} is not supported"),
                }
            }
            other => bail!("this is not supported: {other:?}"),
        }
    }
}
