use yew::prelude::*;

use crate::components::on_text;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    pub label: AttrValue,
    /// It is text, so that a number that is half typed can stay.
    pub value: AttrValue,
    pub min: usize,
    #[prop_or_default]
    pub max: Option<usize>,
    pub on_input: Callback<String>,
}

#[component]
pub fn NumberField(
    NumberFieldProps { label, value, min, max, on_input }: &NumberFieldProps,
) -> Html {
    html! {
        <label class="field">
            { label }
            <input
                type="number"
                dir="auto"
                min={min.to_string()}
                max={max.map(|max| max.to_string())}
                {value}
                oninput={on_text(on_input)}
            />
        </label>
    }
}
