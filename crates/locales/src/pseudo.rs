//! A made-up language that shows what a real one would break.

use anyhow::Result;
use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement},
    parser, serializer,
};
use regex_lite::{Captures, Regex};

use crate::{ENGLISH, catalogue};

const ACCENTED: &str = "áƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýž";

/// The English with no plain letter left in it, and about a quarter longer. So a plain word on a page is
/// one that the catalogue does not have.
pub fn pseudo_catalogue() -> Result<String> {
    let mut resource =
        parser::parse_runtime(catalogue(ENGLISH)?).map_err(|(_, it)| it[0].clone())?;
    let markup_or_letter = Regex::new(r"<[^>]*>|&#?\w+;|([A-Za-z])")?;
    for entry in &mut resource.body {
        if let Entry::Message(message) = entry {
            message.value.iter_mut().for_each(|pattern| disguise(pattern, &markup_or_letter));
        }
    }
    Ok(serializer::serialize(&resource))
}

fn disguise(pattern: &mut Pattern<String>, markup_or_letter: &Regex) {
    let replace = |found: &Captures| match found.get(1) {
        Some(letter) => accented(letter.as_str().as_bytes()[0]),
        None => found[0].into(),
    };
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                *value = markup_or_letter.replace_all(value, replace).into();
            }
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|it| disguise(&mut it.value, markup_or_letter));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// Doubling the vowels is what makes it longer.
fn accented(letter: u8) -> String {
    let small = letter.to_ascii_lowercase();
    let accented = ACCENTED.chars().nth(usize::from(small - b'a')).map(String::from);
    accented.unwrap_or_default().repeat(if b"aeou".contains(&small) { 2 } else { 1 })
}
