use yew::prelude::*;

use super::text_field::on_text;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    pub label: AttrValue,
    /// It is text, so that a number that is half typed can stay.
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
    html! {
        <label class="field">
            { label }
            <input
                type="number"
                dir="auto"
                min={min.to_string()}
                max={max.map(|max| max.to_string())}
                placeholder={placeholder.clone()}
                {value}
                oninput={on_text(on_input)}
            />
        </label>
    }
}
