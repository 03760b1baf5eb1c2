use yew::prelude::*;

use crate::components::on_text;

/// The id of the paragraph that says how these fields were read.
pub const SUMMARY_ID: &str = "set-up-verdict";

#[derive(PartialEq, Properties)]
pub struct NotationAreaProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub hint: Option<AttrValue>,
    #[prop_or(2)]
    pub rows: usize,
    pub value: AttrValue,
    pub on_input: Callback<String>,
}

/// A text area for pieces or moves.
#[component]
pub fn NotationArea(
    NotationAreaProps { label, hint, rows, value, on_input }: &NotationAreaProps,
) -> Html {
    html! {
        <label class="field">
            { label }
            if let Some(hint) = hint {
                <small>{ hint }</small>
            }
            <textarea
                dir="ltr"
                rows={rows.to_string()}
                spellcheck="false"
                autocapitalize="none"
                aria-describedby={SUMMARY_ID}
                {value}
                oninput={on_text(on_input)}
            />
        </label>
    }
}
