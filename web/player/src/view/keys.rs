use gloo::events::{EventListener, EventListenerOptions};
use permuzzle_engine::rules::Direction;
use permuzzle_scene::Key;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::Controls;
use crate::Input;

/// Keys pressed within `keyboard` play, unless the focused control has its own use for them.
pub(super) fn listen_to_keys(
    keyboard: &Element,
    board: &Element,
    controls: Controls,
    send: Callback<Input>,
) -> EventListener {
    let (board, options) = (board.clone(), EventListenerOptions::enable_prevent_default());
    EventListener::new_with_options(keyboard, "keydown", options, move |event| {
        let Some(input) = event.dyn_ref().and_then(|event| meaning(event, controls)) else {
            return;
        };
        // A slide show round the board must not act on the key too.
        event.prevent_default();
        event.stop_propagation();
        if matches!(input, Input::Key(_)) {
            // Enter is likely next, and must not press whichever button was last clicked.
            let _ = board.unchecked_ref::<HtmlElement>().focus();
        }
        send.emit(input);
    })
}

fn meaning(event: &KeyboardEvent, controls: Controls) -> Option<Input> {
    let target: Element = event.target_dyn_into()?;
    let is_within = |selector| matches!(target.closest(selector), Ok(Some(_)));
    let arrow = |direction| Input::Key(Key::Arrow(direction));
    Some(match (event.key().as_str(), event.ctrl_key() || event.meta_key()) {
        _ if event.alt_key() || is_within("input, select, textarea, dialog") => return None,
        ("ArrowLeft", false) if controls == Controls::Player => Input::StepBack,
        ("ArrowRight", false) if controls == Controls::Player => Input::StepForward,
        _ if !controls.is_playable() => return None,
        ("z" | "Z", true) if !event.shift_key() => Input::Undo,
        ("z" | "Z" | "y" | "Y", true) => Input::Redo,
        ("ArrowUp", false) => arrow(Direction::Up),
        ("ArrowDown", false) => arrow(Direction::Down),
        ("ArrowLeft", false) => arrow(Direction::Left),
        ("ArrowRight", false) => arrow(Direction::Right),
        ("Enter" | " ", false) if !is_within("button, a") => Input::Key(Key::Act),
        _ => return None,
    })
}
