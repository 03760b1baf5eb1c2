use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RadioGroupProps {
    /// The legend, which no other on the page may share.
    pub legend: AttrValue,
    pub options: Vec<String>,
    /// The index of the chosen option.
    pub chosen: Option<usize>,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn RadioGroup(
    RadioGroupProps { legend, options, chosen, on_choose }: &RadioGroupProps,
) -> Html {
    html! {
        <fieldset class="radios">
            <legend>{ legend }</legend>
            for (index, option) in options.iter().enumerate() {
                <label class="check">
                    <input
                        type="radio"
                        name={legend}
                        checked={*chosen == Some(index)}
                        onchange={on_choose.reform(move |_| index)}
                    />
                    <span dir="auto">{ option }</span>
                </label>
            }
        </fieldset>
    }
}
