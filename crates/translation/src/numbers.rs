use icu_decimal::{DecimalFormatter, input::Decimal};
use icu_locale_core::Locale;
use permuzzle_messages::Language;

/// A number with the language's separators. Its digits stay 0 to 9, as they are on the pieces.
pub(crate) fn written(digits: &str, language: &Language) -> String {
    let formatted = || {
        let locale: Locale = format!("{}-u-nu-latn", language.code).parse().ok()?;
        let formatter = DecimalFormatter::try_new(locale.into(), Default::default()).ok()?;
        Some(formatter.format(&digits.parse::<Decimal>().ok()?).to_string())
    };
    formatted().unwrap_or_else(|| digits.into())
}
