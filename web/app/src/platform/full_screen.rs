//! Where full screen is refused, as on an iPhone, these do nothing.

use gloo::utils::{document, document_element};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};

pub fn enter() {
    try_to_call(&document_element(), "requestFullscreen");
}

pub fn leave() {
    try_to_call(&document(), "exitFullscreen");
}

pub fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

/// Calls a method that may be missing, and whose promise may be refused.
fn try_to_call(object: &JsValue, method: &str) {
    let called = Reflect::get(object, &method.into())
        .and_then(|method| method.dyn_into::<Function>()?.call0(object));
    if let Ok(promise) = called.and_then(JsValue::dyn_into::<Promise>) {
        wasm_bindgen_futures::spawn_local(async { drop(promise.await) });
    }
}
