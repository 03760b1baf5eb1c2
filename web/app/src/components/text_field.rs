use permuzzle_player::platform::field_value;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    /// Whether it holds notation, which is not checked for spelling and runs from left to right.
    #[prop_or_default]
    pub is_notation: bool,
    /// Whether a phone should offer digits.
    #[prop_or_default]
    pub is_number: bool,
    #[prop_or_default]
    pub autofocus: bool,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    html! {
        <label class="field">
            { &props.label }
            <input
                type="text"
                dir={if props.is_notation { "ltr" } else { "auto" }}
                spellcheck={props.is_notation.then_some("false")}
                autocapitalize={props.is_notation.then_some("none")}
                inputmode={props.is_number.then_some("numeric")}
                autofocus={props.autofocus}
                value={&props.value}
                oninput={on_text(&props.on_input)}
            />
        </label>
    }
}

/// An `oninput` that passes on the field's text.
pub fn on_text(callback: &Callback<String>) -> Callback<InputEvent> {
    callback.reform(|event: InputEvent| field_value(&event))
}
