use std::rc::Rc;

use yew::prelude::*;

use super::topic_controls::use_topic_controls;
use crate::route::TopicInputs;

/// One of the topics' inputs, and a callback that sets it:
/// `use_topic_input(|inputs| &mut inputs.memory)`.
#[hook]
pub fn use_topic_input<T>(field: fn(&mut TopicInputs) -> &mut Option<T>) -> (Option<T>, Callback<T>)
where
    T: 'static,
{
    let inputs: Rc<TopicInputs> = use_context().expect("every topic is inside a TopicArticle");
    let value = field(&mut Rc::unwrap_or_clone(inputs)).take();
    let set = use_topic_controls()
        .edit_inputs
        .reform(move |value| Box::new(move |inputs| *field(inputs) = Some(value)));
    (value, set)
}

/// A setter for a button that writes over an input. If the reader has changed that, Back returns
/// to what they had.
#[hook]
pub fn use_overwriter<T>(is_changed: bool, set: &Callback<T>) -> Callback<T>
where
    T: 'static,
{
    let keep_inputs = use_topic_controls().keep_inputs;
    set.reform(move |value| {
        if is_changed {
            keep_inputs.emit(());
        }
        value
    })
}
