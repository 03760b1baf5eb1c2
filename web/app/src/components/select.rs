use permuzzle_player::platform::field_value;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub options: Vec<String>,
    /// The index of the chosen option.
    pub chosen: usize,
    pub on_choose: Callback<usize>,
    /// Its name for a screen reader, unless it is inside a `<label>`.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[component]
pub fn Select(SelectProps { options, chosen, on_choose, label }: &SelectProps) -> Html {
    let chosen = *chosen;
    let read = move |event: Event| field_value(&event).parse().unwrap_or(chosen);
    html! {
        <select aria-label={label.clone()} onchange={on_choose.reform(read)}>
            for (index, name) in options.iter().enumerate() {
                // An option that the user has picked ignores its attribute, so it is made anew.
                <option
                    key={format!("{index} {}", index == chosen)}
                    value={index.to_string()}
                    selected={index == chosen}
                >
                    { name }
                </option>
            }
        </select>
    }
}
