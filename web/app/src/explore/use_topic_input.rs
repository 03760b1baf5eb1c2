use std::rc::Rc;

use yew::prelude::*;

use crate::{hooks::use_navigator, route::TopicInputs, stores::RouteChange};

/// One of the topics' inputs, which live in the route, and a callback that sets it:
/// `use_topic_input(|inputs| &mut inputs.memory)`.
#[hook]
pub fn use_topic_input<T>(field: fn(&mut TopicInputs) -> &mut Option<T>) -> (Option<T>, Callback<T>)
where
    T: 'static,
{
    let inputs: Rc<TopicInputs> = use_context().expect("every topic is inside Explore");
    let value = field(&mut Rc::unwrap_or_clone(inputs)).take();
    let set = use_navigator().changer().reform(move |value| {
        RouteChange::TopicInputs(Box::new(move |inputs| *field(inputs) = Some(value)))
    });
    (value, set)
}

/// A setter for a button that writes over an input. If the reader has changed that, Back returns
/// to what they had.
#[hook]
pub fn use_overwriter<T>(is_changed: bool, set: &Callback<T>) -> Callback<T>
where
    T: 'static,
{
    let navigator = use_navigator();
    set.reform(move |value| {
        if is_changed {
            navigator.keep_in_history();
        }
        value
    })
}
