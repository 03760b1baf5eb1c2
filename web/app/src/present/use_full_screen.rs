use yew::prelude::*;

use crate::{
    hooks::{Priority, use_window_event},
    platform::full_screen,
};

/// Takes the full screen for as long as the component is mounted. The browser keeps the Escape
/// that ends it to itself, so `on_leave` is called instead.
#[hook]
pub fn use_full_screen(on_leave: Callback<()>) {
    use_effect_with((), |()| {
        full_screen::enter();
        full_screen::leave
    });
    let on_change = move |_| {
        if !full_screen::is_on() {
            on_leave.emit(());
        }
    };
    use_window_event("fullscreenchange", Priority::Last, on_change.into());
}
