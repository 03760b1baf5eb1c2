//! Small things asked of the browser.

use permuzzle_scene::{Point, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event};

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 9e15) as u64
}

/// The value of the input, select or text area that raised an event.
pub fn field_value(event: &Event) -> String {
    let field = event.target().map(JsValue::from).unwrap_or_default();
    let value = js_sys::Reflect::get(&field, &"value".into());
    value.ok().and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn prefers_dark() -> bool {
    matches_media("(prefers-color-scheme: dark)")
}

fn matches_media(query: &str) -> bool {
    let query = gloo::utils::window().match_media(query);
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// The point of a scene that is under a pixel of the window, when `element` shows its `view`.
pub fn scene_point(element: &Element, view: Rect, x: i32, y: i32) -> Point {
    let frame = element.get_bounding_client_rect();
    let pixel = Point { x: x as f32 - frame.left() as f32, y: y as f32 - frame.top() as f32 };
    view.point_under(pixel, Point { x: frame.width() as f32, y: frame.height() as f32 })
}
