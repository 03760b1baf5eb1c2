//! The full screen and the clicker, for as long as this is kept.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, document_element, window},
};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use super::Message;
use crate::shortcuts::pressed;

pub struct Screen {
    _listeners: [EventListener; 2],
}

impl Screen {
    /// Where full screen is refused, as on an iPhone, the window is filled instead.
    pub fn take(send: Callback<Message>) -> Self {
        attempt(&document_element(), "requestFullscreen");
        let on_leave = send.clone();
        // The browser keeps the Escape that ends full screen to itself.
        let leaving = EventListener::new(&document(), "fullscreenchange", move |_| {
            if document().fullscreen_element().is_none() {
                on_leave.emit(Message::Close);
            }
        });
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let keys = EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let Some(message) = pressed(event).and_then(|key| meaning(&key, event.unchecked_ref()))
            else {
                return;
            };
            event.prevent_default();
            event.stop_propagation();
            send.emit(message);
        });
        Self { _listeners: [leaving, keys] }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        attempt(&document(), "exitFullscreen");
    }
}

/// Calls a method that may be missing, and whose promise may be refused.
fn attempt(object: &JsValue, method: &str) {
    let called = Reflect::get(object, &method.into())
        .and_then(|method| method.dyn_into::<Function>()?.call0(object));
    if let Ok(promise) = called.and_then(JsValue::dyn_into::<Promise>) {
        wasm_bindgen_futures::spawn_local(async { drop(promise.await) });
    }
}

/// A clicker's third button sends B or a full stop. Shift leaves the arrows to the board.
fn meaning(key: &str, event: &KeyboardEvent) -> Option<Message> {
    let is_in_menu = event
        .target_dyn_into::<web_sys::Element>()
        .is_some_and(|target| target.tag_name() == "SELECT");
    Some(match key {
        "pagedown" => Message::Forward,
        "pageup" => Message::Back,
        "arrowright" | "arrowleft" | "arrowdown" | "arrowup" if event.shift_key() => return None,
        "arrowdown" | "arrowup" | " " if is_in_menu => return None,
        "arrowright" | "arrowdown" | " " => Message::Forward,
        "arrowleft" | "arrowup" => Message::Back,
        "r" | "b" | "." => Message::Reveal,
        "c" => Message::Compare,
        "p" | "escape" => Message::Close,
        _ => return None,
    })
}
