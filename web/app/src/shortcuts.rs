//! The keys that work on every page, and the sheet that lists all keys.

use gloo::{events::EventListener, utils::window};
use permuzzle_engine::{Board, Goal, registry::TOYS};
use permuzzle_scene::Stage;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{
    dialog::dialog,
    markup::{checkbox, group, text},
    storage,
};

/// Speech input can press letters by accident, so they can be switched off.
const LETTERS_OFF: &str = "letters-off";

/// The key that was pressed, in lower case, unless it is being typed or is the browser's.
pub fn pressed(event: &Event) -> Option<String> {
    let event: &KeyboardEvent = event.dyn_ref()?;
    let target: Element = event.target_dyn_into()?;
    let is_typed = matches!(
        target.closest("input:not([type=range], [type=checkbox]), textarea, dialog"),
        Ok(Some(_))
    );
    let key = event.key().to_ascii_lowercase();
    let is_off = key.len() == 1 && key != " " && storage::get(LETTERS_OFF).is_some();
    (!(is_typed || is_off || event.ctrl_key() || event.meta_key() || event.alt_key()))
        .then_some(key)
}

pub fn listen(on_key: Callback<String>) -> EventListener {
    EventListener::new(&window(), "keydown", move |event| {
        pressed(event).into_iter().for_each(|key| on_key.emit(key))
    })
}

pub fn sheet(on_change: Callback<()>, on_close: Callback<()>) -> Html {
    let mut rows = vec![
        (
            "Anywhere",
            "Tab moves between the board and the buttons. P presents. ? shows this sheet. Escape closes it.".to_string(),
        ),
        (
            "Playing",
            "Ctrl+Z undoes and Ctrl+Y redoes (⌘ on a Mac). The space bar does what Enter does.".into(),
        ),
    ];
    let toys = TOYS.iter().map(|toy| (toy.name, toy.variants[0].id)).chain([("Books", "books")]);
    rows.extend(toys.filter_map(|(name, id)| {
        Some((
            name,
            Stage::new(&Board::solved(id.parse().ok()?, Goal::Ascending, None).ok()?, 1.0)
                .keys()
                .text(),
        ))
    }));
    rows.push((
        "Presenting",
        "Page Down, Right, Down or the space bar: next move or challenge. Page Up, Left or Up: back. R, B or a full stop reveals. C compares. Shift with an arrow plays on the board. Escape leaves.".into(),
    ));
    let rows = rows.into_iter().flat_map(|(name, keys)| [text("dt", name), text("dd", &keys)]);
    let is_on = storage::get(LETTERS_OFF).is_none();
    let toggle = on_change.reform(move |_| {
        if is_on { storage::set(LETTERS_OFF, "1") } else { storage::remove(LETTERS_OFF) }
    });
    let content = vec![
        group("dl", rows.collect()),
        checkbox("Use single letters as shortcuts", is_on, toggle),
    ];
    dialog("keys", "Keys", on_close, group("div.stacked", content))
}
