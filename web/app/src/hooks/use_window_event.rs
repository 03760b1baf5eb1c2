use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    /// The listener is called before any other, and may stop the event there.
    First,
    Last,
}

/// Listens on the window for as long as the component is mounted.
#[hook]
pub fn use_window_event(name: &'static str, priority: Priority, on_event: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_event);
    use_effect_with((name, priority), move |_| {
        let phase = match priority {
            Priority::First => EventListenerPhase::Capture,
            Priority::Last => EventListenerPhase::Bubble,
        };
        let options = EventListenerOptions { phase, passive: false };
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            let on_event = latest.borrow().clone();
            on_event.emit(event.clone());
        });
        move || drop(listener)
    });
}
