//! Says a message in a language other than English, from that language's Fluent catalogue.
//! docs/translating.md describes what a catalogue may use.

mod functions;
mod nested;
mod numbers;

use std::sync::{Arc, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use permuzzle_messages::{Language, PortableArgument, PortableMessage, translate_with};
use unicode_bidi::{
    BidiClass, bidi_class,
    format_chars::{FSI, PDI},
};

use crate::nested::Nested;

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct Translation {
    language: &'static Language,
    bundle: Arc<FluentBundle<FluentResource>>,
}

impl Translation {
    /// Whatever in the catalogue cannot be read is left out. `cargo xtask locales` finds that.
    pub fn new(language: &'static Language, catalogue: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.code.parse().into_iter().collect());
        // Fluent would isolate the language's own words too, which parts Arabic letters that join.
        bundle.set_use_isolating(false);
        functions::add_to(&mut bundle, language);
        let resource = FluentResource::try_new(catalogue).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        Self { language, bundle: bundle.into() }
    }

    /// Puts every message of a native program into this language, for good.
    pub fn install(self) {
        static INSTALLED: OnceLock<Translation> = OnceLock::new();
        INSTALLED.get_or_init(|| self);
        translate_with(|message, escape| {
            INSTALLED.get()?.text(&PortableMessage::new(message, escape))
        });
    }

    /// There is none if the catalogue lacks the message.
    pub fn text(&self, message: &PortableMessage) -> Option<String> {
        self.text_in_form(message, "")
    }

    /// A message that has no such form passes the request on to those inside it, as a list must.
    fn text_in_form(&self, message: &PortableMessage, form: &str) -> Option<String> {
        let entry = self.bundle.get_message(&message.key)?;
        let (pattern, inner_form) = match entry.get_attribute(form) {
            Some(attribute) => (attribute.value(), ""),
            None => (entry.value()?, form),
        };
        let arguments = message.arguments.iter();
        let arguments =
            FluentArgs::from_iter(arguments.map(|(name, it)| (name, self.value(it, inner_form))));
        Some(self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }

    fn value<'a>(&self, argument: &'a PortableArgument, form: &str) -> FluentValue<'a> {
        match argument {
            PortableArgument::Number(number @ 0..) => number.into(),
            PortableArgument::Number(negative) => self.isolated(&negative.to_string()).into(),
            PortableArgument::Decimal(digits) => numbers::written(digits, self.language).into(),
            PortableArgument::Variant(name) => name.into(),
            PortableArgument::Text(text) => self.isolated(text).into(),
            PortableArgument::Message(message) => FluentValue::Custom(Box::new(Nested {
                translation: self.clone(),
                message: message.clone(),
                form: form.into(),
            })),
        }
    }

    /// Keeps notation, or a user's words, from being reordered with the sentence round them.
    fn isolated(&self, text: &str) -> String {
        let is_right_to_left = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
        let is_mixed = self.language.is_right_to_left() || text.contains(is_right_to_left);
        if is_mixed && !text.is_empty() { format!("{FSI}{text}{PDI}") } else { text.into() }
    }
}
