use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use permuzzle_messages::Language;

/// How a language writes numbers and counts with them, by the Unicode CLDR.
pub(crate) struct Numbers {
    formatter: DecimalFormatter,
    cardinals: PluralRules,
    ordinals: PluralRules,
}

impl Numbers {
    pub fn of(language: &Language) -> Option<Self> {
        // The digits stay 0 to 9, as they are on the pieces.
        let locale: &Locale = &format!("{}-u-nu-latn", language.code).parse().ok()?;
        Some(Self {
            formatter: DecimalFormatter::try_new(locale.into(), Default::default()).ok()?,
            cardinals: PluralRules::try_new_cardinal(locale.into()).ok()?,
            ordinals: PluralRules::try_new_ordinal(locale.into()).ok()?,
        })
    }

    /// A number with the language's separators. What is not bare digits is left as it is.
    pub fn written(&self, digits: &str) -> String {
        match digits.parse::<Decimal>() {
            Ok(number) => self.formatter.format(&number).to_string(),
            Err(_) => digits.into(),
        }
    }

    pub fn category(&self, number: u64, is_ordinal: bool) -> &'static str {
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
}
