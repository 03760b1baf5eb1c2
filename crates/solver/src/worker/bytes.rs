//! Messages as they are posted.

use js_sys::Uint8Array;
use permuzzle_solver::{decode, encode};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};

pub fn to_bytes(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&encode(message)[..]).into()
}

pub fn from_bytes<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    decode(&data.dyn_ref::<Uint8Array>()?.to_vec())
}
