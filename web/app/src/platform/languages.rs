//! Picking a language. web/script/app/language.js loads it, remembers it, and tells the app.

use std::cell::RefCell;

use js_sys::{Function, Promise};
use permuzzle_messages::Language;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

thread_local! {
    static PICKER: RefCell<Option<Function>> = RefCell::default();
}

/// Sets the function that takes a language's code, and resolves to whether that could be loaded.
pub fn set_language_picker(picker: Function) {
    PICKER.set(Some(picker));
}

/// Changes to a language, and returns whether it could be loaded.
pub async fn pick(language: &Language) -> bool {
    let call = |picker: &Function| picker.call1(&JsValue::NULL, &language.code.into()).ok();
    let Some(picking) = PICKER.with_borrow(|picker| call(picker.as_ref()?)) else { return false };
    JsFuture::from(Promise::from(picking)).await.is_ok_and(|is_loaded| is_loaded.is_truthy())
}
