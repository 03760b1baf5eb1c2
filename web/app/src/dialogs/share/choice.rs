use yew::prelude::*;

use crate::components::Button;

#[derive(PartialEq, Properties)]
pub struct ChoiceProps<T: PartialEq> {
    pub label: AttrValue,
    /// Each value, with its name.
    pub options: Vec<(T, String)>,
    pub chosen: T,
    pub on_choose: Callback<T>,
}

/// A row of buttons, of which one is pressed.
#[component]
pub fn Choice<T: Copy + PartialEq + 'static>(props: &ChoiceProps<T>) -> Html {
    html! {
        <div class="choice" role="group" aria-label={&props.label}>
            <span aria-hidden="true">{ &props.label }</span>
            for (value, name) in props.options.clone() {
                <Button
                    pressed={value == props.chosen}
                    onclick={props.on_choose.reform(move |_| value)}
                >
                    { name }
                </Button>
            }
        </div>
    }
}
