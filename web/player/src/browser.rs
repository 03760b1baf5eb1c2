//! Small things asked of the browser.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, ResizeObserver};
use yew::Callback;

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 9e15) as u64
}

/// The value of the input, select or text area that raised an event.
pub fn field_value(event: &Event) -> String {
    let value = event.target().and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// A listener that passes on whatever `read` makes of an event, if anything.
pub fn forward<E: 'static, T: 'static>(
    to: &Callback<T>,
    read: impl Fn(E) -> Option<T> + 'static,
) -> Callback<E> {
    let to = to.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|value| to.emit(value)))
}

pub fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Calls back with an element's width over its height, now and when that changes, until dropped.
pub(crate) struct AspectWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl AspectWatch {
    pub(crate) fn new(element: &Element, on_change: impl Fn(f32) + 'static) -> Option<Self> {
        let watched = element.clone();
        let measure = move || {
            let (width, height) = (watched.client_width(), watched.client_height());
            if width > 0 && height > 0 {
                on_change(width as f32 / height as f32);
            }
        };
        measure();
        let callback = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for AspectWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
