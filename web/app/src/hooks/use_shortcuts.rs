use permuzzle_engine::notation::plain_character;
use permuzzle_player::keyboard::{is_composing, key_name};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::use_window_event::{Priority, use_window_event};
use crate::stores::{Settings, use_records};

/// Passes on each key that is pressed, unless it is being typed, is the browser's, or is a letter
/// and the user has switched those off.
#[hook]
pub fn use_shortcuts(priority: Priority, on_key: Callback<KeyboardEvent>) {
    let records = use_records();
    let on_event = move |event: Event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        let name = key_name(&event);
        let is_letter = name.len() == 1 && name != " ";
        if is_shortcut(&event) && (!is_letter || Settings(&records).has_letter_shortcuts()) {
            on_key.emit(event);
        }
    };
    use_window_event("keydown", priority, on_event.into());
}

/// The digit that a key types, in any script.
pub fn typed_digit(event: &KeyboardEvent) -> Option<char> {
    event.key().parse().ok().map(plain_character).filter(char::is_ascii_digit)
}

fn is_shortcut(event: &KeyboardEvent) -> bool {
    const TYPED_IN: &str = "input:not([type=range], [type=checkbox]), textarea, dialog";
    let Some(target) = event.target_dyn_into::<Element>() else { return false };
    // A clicker's keys do nothing in a field of one line.
    let is_clicker = target.tag_name() == "INPUT" && event.key().starts_with("Page");
    let is_typed = !is_clicker && matches!(target.closest(TYPED_IN), Ok(Some(_)));
    !(is_typed || is_composing(event) || event.ctrl_key() || event.meta_key() || event.alt_key())
}
