use gloo::{timers::callback::Timeout, utils::document};
use js_sys::Date;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// A button that goes within this time of being pressed is taken to have gone because of it.
const MILLIS_AFTER_PRESS: f64 = 3000.0;
const FOCUSABLE: &str = "button, a[href], input, select, textarea";

/// The listeners that a button needs for [`use_focus_return`].
pub(crate) struct FocusReturn {
    pub on_focus: Callback<FocusEvent>,
    pub on_press: Callback<Element>,
}

#[derive(Default)]
struct Surroundings {
    came_from: Option<Element>,
    /// The elements round the button, nearest first.
    ancestors: Vec<Element>,
    pressed_at: f64,
}

/// If pressing a button removes it, the focus goes back to where it came from, or else to the
/// nearest control that is left.
#[hook]
pub(crate) fn use_focus_return() -> FocusReturn {
    let surroundings = use_mut_ref(Surroundings::default);
    use_effect_with((), {
        let surroundings = surroundings.clone();
        |()| move || return_focus_soon(surroundings.take())
    });
    FocusReturn {
        on_focus: Callback::from({
            let surroundings = surroundings.clone();
            move |event: FocusEvent| {
                let came_from = event.related_target().and_then(|target| target.dyn_into().ok());
                surroundings.borrow_mut().came_from = came_from;
            }
        }),
        on_press: Callback::from(move |button: Element| {
            let ancestors =
                std::iter::successors(button.parent_element(), |at| at.parent_element());
            let mut surroundings = surroundings.borrow_mut();
            surroundings.ancestors = ancestors.take_while(|at| at.tag_name() != "BODY").collect();
            surroundings.pressed_at = Date::now();
        }),
    }
}

/// Returns a lost focus after the rest of the render, which may bring the control that is to have
/// it.
fn return_focus_soon(Surroundings { came_from, ancestors, pressed_at }: Surroundings) {
    if Date::now() - pressed_at > MILLIS_AFTER_PRESS {
        return;
    }
    let return_focus = move || {
        let is_lost = document().active_element().is_none_or(|at| at.tag_name() == "BODY");
        let nearby = ancestors.iter().filter_map(|at| at.query_selector(FOCUSABLE).ok()?);
        let next = came_from.into_iter().chain(nearby).find(|at| at.is_connected());
        if let Some(next) = next.filter(|_| is_lost) {
            let _ = next.unchecked_ref::<HtmlElement>().focus();
        }
    };
    Timeout::new(0, return_focus).forget();
}
