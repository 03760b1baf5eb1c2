use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use permuzzle_engine::notation::plain_characters;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDocument};
use yew::prelude::*;

use super::text_field::on_text;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    pub label: AttrValue,
    /// The number as text, so that one that is half typed can stay.
    pub value: AttrValue,
    pub min: usize,
    #[prop_or_default]
    pub max: Option<usize>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    pub on_input: Callback<String>,
}

#[component]
pub fn NumberField(
    NumberFieldProps { label, value, min, max, placeholder, on_input }: &NumberFieldProps,
) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let options = EventListenerOptions::enable_prevent_default();
        let listen = |field: Element| {
            EventListener::new_with_options(&field, "beforeinput", options, type_plain_digits)
        };
        let listener = node.cast::<Element>().map(listen);
        move || drop(listener)
    });
    html! {
        <label class="field">
            { label }
            <input
                type="number"
                dir="ltr"
                min={min.to_string()}
                max={max.map(|max| max.to_string())}
                placeholder={placeholder.clone()}
                {value}
                ref={node}
                oninput={on_text(on_input)}
            />
        </label>
    }
}

/// Types any script's digits as 0 to 9, since a number field drops all but the browser's own.
fn type_plain_digits(event: &Event) {
    let typed = event.dyn_ref().and_then(InputEvent::data).unwrap_or_default();
    let plain = plain_characters(&typed);
    if plain != typed && event.cancelable() {
        event.prevent_default();
        let document: HtmlDocument = document().unchecked_into();
        let _ = document.exec_command_with_show_ui_and_value("insertText", false, &plain);
    }
}
