use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::field_value;

#[derive(Clone, PartialEq, Properties)]
pub struct RangeInputProps {
    pub label: AttrValue,
    pub range: RangeInclusive<usize>,
    pub value: usize,
    pub on_change: Callback<usize>,
    /// A pointer has gone down on it.
    #[prop_or_default]
    pub on_grab: Callback<()>,
}

#[component]
pub fn RangeInput(props: &RangeInputProps) -> Html {
    let RangeInputProps { label, range, value, on_change, on_grab } = props;
    let value = *value;
    let node = use_node_ref();
    // Yew sets a value before the attributes, so a new value would be clamped to the old maximum.
    use_effect_with((node.clone(), value, range.clone()), move |(node, ..)| {
        if let Some(input) = node.cast::<HtmlInputElement>() {
            input.set_value(&value.to_string());
        }
    });
    let read = move |event: InputEvent| field_value(&event).parse().unwrap_or(value);
    html! {
        <input
            ref={node}
            type="range"
            aria-label={label}
            min={range.start().to_string()}
            max={range.end().to_string()}
            oninput={on_change.reform(read)}
            onpointerdown={on_grab.reform(drop)}
        />
    }
}
