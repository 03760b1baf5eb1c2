//! The languages other than English. docs/translating.md describes what a catalogue may use.
//!
//! Plural forms and numbers come from ICU4X. Fluent's own `fluent-bundle` has wrong plural forms past
//! 100 in Arabic, and no number formats.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, RwLock},
};

use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use permuzzle_messages::{Language, Message, Phrasebook};
use permuzzle_wording::Wording;
use unicode_bidi::{
    BidiClass, bidi_class,
    format_chars::{FSI, PDI},
};

/// Gives a language some more of its words, which are compiled wordings, end to end.
pub fn add_words(language: &'static Language, words: &[u8]) {
    static TRANSLATIONS: Mutex<Vec<&Translation>> = Mutex::new(Vec::new());
    let mut translations = TRANSLATIONS.lock().expect("nothing panics with this lock");
    let known = translations.iter().copied().find(|it| it.language == language);
    let translation = known.unwrap_or_else(|| {
        let translation = &*Box::leak(Box::new(Translation::new(language)));
        translations.push(translation);
        language.set_phrasebook(translation);
        translation
    });
    translation.add(words);
}

pub struct Translation {
    language: &'static Language,
    numbers: DecimalFormatter,
    cardinals: PluralRules,
    ordinals: PluralRules,
    wordings: RwLock<BTreeMap<String, Arc<Wording>>>,
}

impl Translation {
    /// A language's rules, with none of its words.
    pub fn new(language: &'static Language) -> Self {
        Self::with_rules(language).expect("a test makes a translation of each language")
    }

    fn with_rules(language: &'static Language) -> Option<Self> {
        // The digits stay 0 to 9, as they are on the pieces.
        let locale: &Locale = &format!("{}-u-nu-latn", language.code).parse().ok()?;
        Some(Self {
            language,
            numbers: DecimalFormatter::try_new(locale.into(), Default::default()).ok()?,
            cardinals: PluralRules::try_new_cardinal(locale.into()).ok()?,
            ordinals: PluralRules::try_new_ordinal(locale.into()).ok()?,
            wordings: RwLock::default(),
        })
    }

    pub fn add(&self, mut words: &[u8]) {
        let mut wordings = self.wordings.write().expect("nothing panics with this lock");
        while let Ok((wording, rest)) = postcard::take_from_bytes::<Wording>(words) {
            wordings.insert(wording.key.clone(), wording.into());
            words = rest;
        }
    }
}

impl Phrasebook for Translation {
    fn wording(&self, message: &Message) -> Option<Arc<Wording>> {
        self.wordings.read().ok()?.get(message.key()).cloned()
    }

    fn category(&self, number: u64, is_ordinal: bool) -> &'static str {
        let rules = if is_ordinal { &self.ordinals } else { &self.cardinals };
        match rules.category_for(number) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        }
    }

    fn number(&self, digits: &str) -> String {
        match digits.parse::<Decimal>() {
            Ok(number) => self.numbers.format(&number).to_string(),
            Err(_) => digits.into(),
        }
    }

    /// The capital comes after any mark with which Spanish opens a clause.
    fn capitalised(&self, text: &str) -> String {
        let words = text.trim_start_matches(['¿', '¡']);
        let marks = &text[..text.len() - words.len()];
        let mut rest = words.chars();
        let capital = String::from_iter(rest.next().into_iter().flat_map(char::to_uppercase));
        format!("{marks}{capital}{}", rest.as_str())
    }

    fn isolated(&self, text: String) -> String {
        let is_right_to_left = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL);
        let is_mixed = self.language.is_right_to_left() || text.contains(is_right_to_left);
        if is_mixed && !text.is_empty() { format!("{FSI}{text}{PDI}") } else { text }
    }
}
