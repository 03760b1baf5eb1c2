//! Times, as milliseconds since 1970.

use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use permuzzle_courses::Day;
use permuzzle_messages::Language;

const MILLIS_A_DAY: u64 = 24 * 60 * 60 * 1_000;

pub fn now() -> u64 {
    Date::now() as u64
}

/// A day and time in a language, and in the ways of the browser's country if that has the same.
pub fn day_and_time(millis: u64, language: &Language) -> String {
    written(millis, &[("dateStyle", "medium"), ("timeStyle", "short")], language)
}

/// A day in the same way, with the fields that `Intl.DateTimeFormat` has names for.
pub fn day_name(day: Day, fields: &[(&str, &str)], language: &Language) -> String {
    written(u64::from(day.0) * MILLIS_A_DAY, &[fields, &[("timeZone", "UTC")]].concat(), language)
}

fn written(millis: u64, fields: &[(&str, &str)], language: &Language) -> String {
    let options = Object::new();
    for &(name, value) in fields.iter().chain(&[("numberingSystem", "latn")]) {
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

/// The date where the user is.
pub fn today() -> Day {
    read_day(&iso_day(now())).unwrap_or(Day(0))
}

/// A day as 2025-03-31.
pub fn write_day(day: Day) -> String {
    let midnight = Date::new(&((u64::from(day.0) * MILLIS_A_DAY) as f64).into());
    String::from(midnight.to_iso_string()).chars().take_while(|&it| it != 'T').collect()
}

/// Reads what [`write_day`] wrote, and nothing else that a browser takes for a date.
pub fn read_day(text: &str) -> Option<Day> {
    let day = Day((Date::parse(text) / MILLIS_A_DAY as f64) as u32);
    (write_day(day) == text).then_some(day)
}
