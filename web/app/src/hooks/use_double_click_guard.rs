use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Priority, use_window_event};

const DOUBLE_CLICK_MILLIS: f64 = 500.0;
const DOUBLE_CLICK_PIXELS: i32 = 8;

/// A click on a button or a link.
struct Click {
    event: MouseEvent,
    control: Element,
}

/// Keeps the second click on a button or a link from acting on whatever else the first has brought
/// under the pointer: a board, a menu or another page.
#[hook]
pub fn use_double_click_guard() {
    let last_click = use_mut_ref(|| None::<Click>);
    let on_click = {
        let last_click = last_click.clone();
        move |event: Event| {
            let event: MouseEvent = event.unchecked_into();
            let target = event.target_dyn_into::<Element>();
            let control = target.and_then(|target| target.closest("button, a").ok()?);
            let is_elsewhere = |last: Click| Some(last.control) != control;
            if last_click.take().is_some_and(is_elsewhere) && event.detail() == 2 {
                event.prevent_default();
                event.stop_propagation();
            }
            last_click.replace(control.map(|control| Click { event, control }));
        }
    };
    let on_press = move |press: Event| {
        let press: MouseEvent = press.unchecked_into();
        if last_click.borrow().as_ref().is_some_and(|click| repeats(&press, &click.event)) {
            press.stop_propagation();
        }
    };
    use_window_event("click", Priority::First, on_click.into());
    use_window_event("pointerdown", Priority::First, on_press.into());
}

/// Whether a press is the second of a double click, which `pointerdown` does not count as `click`
/// does.
fn repeats(press: &MouseEvent, click: &MouseEvent) -> bool {
    press.time_stamp() - click.time_stamp() < DOUBLE_CLICK_MILLIS
        && (press.client_x() - click.client_x()).abs() <= DOUBLE_CLICK_PIXELS
        && (press.client_y() - click.client_y()).abs() <= DOUBLE_CLICK_PIXELS
}
