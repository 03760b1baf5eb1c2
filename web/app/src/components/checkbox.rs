use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Checkbox(CheckboxProps { label, checked, on_change }: &CheckboxProps) -> Html {
    let is_checked = |event: Event| event.target_unchecked_into::<HtmlInputElement>().checked();
    html! {
        <label class="check">
            <input type="checkbox" checked={*checked} onchange={on_change.reform(is_checked)} />
            { label }
        </label>
    }
}
