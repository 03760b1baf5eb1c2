//! The few sentences that the app's script says by itself, when the wasm has not come or cannot run.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, PatternElement},
    unicode::unescape_unicode_to_string,
};

use crate::folders::parse;

/// A catalogue's messages whose keys begin with `start_`, as plain text. Their only argument is
/// `browsers`.
pub fn start_sentences(source: &str, browsers: &str) -> Result<BTreeMap<String, String>> {
    let mut sentences = BTreeMap::new();
    for entry in parse(source)?.body {
        if let Entry::Message(message) = entry
            && message.id.name.starts_with("start_")
        {
            let key = message.id.name;
            let elements = message.value.iter().flat_map(|pattern| &pattern.elements);
            let text = elements.map(|element| text_of(element, browsers)).collect::<Result<_>>();
            sentences.insert(key.into(), text.context(key.to_string())?);
        }
    }
    Ok(sentences)
}

fn text_of(element: &PatternElement<&str>, browsers: &str) -> Result<String> {
    use InlineExpression::{StringLiteral, VariableReference};
    match element {
        PatternElement::TextElement { value } => Ok(value.to_string()),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(StringLiteral { value }) => {
                Ok(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(VariableReference { id }) if id.name == "browsers" => {
                Ok(browsers.into())
            }
            _ => bail!("the script can fill in nothing but $browsers"),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_may_be_spaced_and_wrapped_as_fluent_allows() {
        let source = "other = No.\nstart_advice=Use\n    {$browsers}{\"\\u00A0\"}!\n";
        let sentences = start_sentences(source, "Firefox").unwrap();
        assert_eq!(sentences, [("start_advice".into(), "Use\nFirefox\u{a0}!".into())].into());
        assert!(start_sentences("start_advice = { $count }", "").is_err());
    }
}
