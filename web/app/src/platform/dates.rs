//! Times, as milliseconds since 1970.

use js_sys::{Date, Object, Reflect};

pub fn now() -> u64 {
    Date::now() as u64
}

/// As the browser's language writes it.
pub fn day_and_time(millis: u64) -> String {
    let options = Object::new();
    for (name, value) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    Date::new(&(millis as f64).into()).to_locale_string("default", &options).into()
}
