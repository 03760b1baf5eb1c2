use permuzzle_player::platform::field_value;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    pub label: AttrValue,
    /// There is none while the field is empty.
    pub value: Option<usize>,
    pub on_input: Callback<Option<usize>>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
}

/// A field for a whole number.
#[component]
pub fn NumberField(props: &NumberFieldProps) -> Html {
    html! {
        <label class="field">
            { &props.label }
            <input
                type="number"
                min="0"
                placeholder={props.placeholder.clone()}
                value={props.value.map(|value| value.to_string()).unwrap_or_default()}
                oninput={props.on_input.reform(|event: InputEvent| field_value(&event).parse().ok())}
            />
        </label>
    }
}
