//! Which key was meant, whatever the keyboard's layout.

use web_sys::KeyboardEvent;

/// A key's name in lower case, as in `z`, `?` or `arrowup`. A key that types another script has
/// the name of the Latin key in its place.
pub fn key_name(event: &KeyboardEvent) -> String {
    let is_command = event.ctrl_key() || event.meta_key();
    latin_name(&event.key(), &event.code(), event.shift_key(), is_command)
}

/// Whether a key is an input method's. Safari ends the composition before the key that ends it.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    const TAKEN_BY_INPUT_METHOD: u32 = 229;
    event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD
}

fn latin_name(key: &str, code: &str, is_shifted: bool, is_command: bool) -> String {
    // With Shift, some of an Arabic keyboard's letter keys type Latin punctuation.
    let is_shifted_letter = is_command && is_shifted && !key.starts_with(char::is_alphabetic);
    let name = match code {
        _ if key.is_ascii() && !is_shifted_letter => key,
        "Slash" if is_shifted => "?",
        "Period" => ".",
        _ => code.strip_prefix("Key").unwrap_or(key),
    };
    name.to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_latin_key_is_known_by_what_it_types_and_any_other_by_its_place() {
        let plain = |key, code| latin_name(key, code, false, false);
        assert_eq!([plain("я", "KeyZ"), plain("ئ", "KeyZ"), plain("z", "KeyW")], ["z"; 3]);
        assert_eq!([plain("لا", "KeyB"), plain("ю", "Period")], ["b", "."]);
        assert_eq!([plain(".", "KeyE"), plain("ArrowUp", "ArrowUp")], [".", "arrowup"]);
        assert_eq!(latin_name("؟", "Slash", true, false), "?");
        assert_eq!(latin_name("?", "KeyM", true, false), "?");
        assert_eq!(latin_name("~", "KeyZ", true, true), "z");
        assert_eq!(latin_name("Z", "KeyY", true, true), "z");
    }
}
