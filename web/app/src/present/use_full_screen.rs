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
    // The end of an earlier presentation's full screen can be reported after this one has begun.
    let was_on = use_mut_ref(|| false);
    let on_change = move |_| {
        let is_on = full_screen::is_on();
        if was_on.replace(is_on) && !is_on {
            on_leave.emit(());
        }
    };
    use_window_event("fullscreenchange", Priority::Last, on_change.into());
}
