//! The learning management system that a SCORM 1.2 package runs in.

use gloo::utils::window;
use js_sys::Reflect;
use permuzzle_lessons::Lms;
use wasm_bindgen::prelude::*;

/// How many frames up to look, as the standard's own algorithm does.
const MOST_FRAMES: usize = 500;

#[wasm_bindgen]
extern "C" {
    /// The LMS's object. Some answer with booleans or numbers where the standard has text.
    type Api;

    #[wasm_bindgen(method, catch, js_name = LMSInitialize)]
    fn initialize(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSGetValue)]
    fn get_value(this: &Api, name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSSetValue)]
    fn set_value(this: &Api, name: &str, value: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSCommit)]
    fn commit(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = LMSFinish)]
    fn finish(this: &Api, nothing: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn as_text(value: JsValue) -> String;
}

pub struct LmsApi(Api);

impl LmsApi {
    /// Finds the system above this frame, or above the window that opened it, and begins a session.
    /// A frame that is reloaded is refused a second one, and carries on with what is left of the first.
    pub fn connect() -> Option<Self> {
        let own = JsValue::from(window());
        let opener = || field(&field(&own, "top")?, "opener");
        let api = api_above(own.clone()).or_else(|| api_above(opener()?))?;
        let _ = api.initialize("");
        Some(Self(api))
    }
}

impl Lms for LmsApi {
    fn get(&self, name: &str) -> String {
        let value = self.0.get_value(name).ok().filter(|value| !value.is_null_or_undefined());
        value.map(as_text).unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        succeeded(self.0.set_value(name, value))
    }

    fn commit(&self) -> bool {
        succeeded(self.0.commit(""))
    }

    fn finish(&self) {
        let _ = self.0.finish("");
    }
}

fn api_above(frame: JsValue) -> Option<Api> {
    let parent = |frame: &JsValue| field(frame, "parent").filter(|parent| parent != frame);
    let mut frames = std::iter::successors(Some(frame), parent).take(MOST_FRAMES);
    frames.find_map(|frame| field(&frame, "API")).map(JsCast::unchecked_into)
}

/// An object's field, or `None` if it lacks it or is a window of another origin.
fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

fn succeeded(answer: Result<JsValue, JsValue>) -> bool {
    answer.is_ok_and(|answer| as_text(answer) == "true")
}
