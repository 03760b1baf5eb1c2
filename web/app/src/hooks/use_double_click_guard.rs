use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Priority, use_window_event};

const DOUBLE_CLICK_MILLIS: f64 = 500.0;
const DOUBLE_CLICK_PIXELS: i32 = 8;

/// Keeps the second click on a button or a link from playing on a board that the first has brought
/// under the pointer.
#[hook]
pub fn use_double_click_guard() {
    let last_click = use_mut_ref(|| None::<MouseEvent>);
    let remember = {
        let last_click = last_click.clone();
        move |click: Event| {
            let target = click.target_dyn_into::<Element>();
            let control = target.and_then(|target| target.closest("button, a").ok()?);
            last_click.replace(control.map(|_| click.unchecked_into()));
        }
    };
    let guard = move |press: Event| {
        let press: MouseEvent = press.unchecked_into();
        if last_click.borrow().as_ref().is_some_and(|click| repeats(&press, click)) {
            press.stop_propagation();
        }
    };
    use_window_event("click", Priority::First, remember.into());
    use_window_event("pointerdown", Priority::First, guard.into());
}

/// Whether a press is the second of a double click, which `pointerdown` does not count as `click`
/// does.
fn repeats(press: &MouseEvent, click: &MouseEvent) -> bool {
    press.time_stamp() - click.time_stamp() < DOUBLE_CLICK_MILLIS
        && (press.client_x() - click.client_x()).abs() <= DOUBLE_CLICK_PIXELS
        && (press.client_y() - click.client_y()).abs() <= DOUBLE_CLICK_PIXELS
}
