//! Times, as milliseconds since 1970.

use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use permuzzle_messages::Language;

pub fn now() -> u64 {
    Date::now() as u64
}

/// A day and time in a language, and in the ways of the browser's country if that has the same.
pub fn day_and_time(millis: u64, language: &Language) -> String {
    let options = Object::new();
    for (name, value) in
        [("dateStyle", "medium"), ("timeStyle", "short"), ("numberingSystem", "latn")]
    {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    let is_browsers =
        window().navigator().language().and_then(|tag| Language::named(&tag)) == Some(language);
    let locale = if is_browsers { "default" } else { language.code };
    Date::new(&(millis as f64).into()).to_locale_string(locale, &options).into()
}

/// The local day as 2025-03-31, which sorts well in a file's name.
pub fn iso_day(millis: u64) -> String {
    let date = Date::new(&(millis as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
