use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScrollBoxProps {
    pub class: Classes,
    pub label: AttrValue,
    pub children: Html,
}

/// A box that may scroll, and so must be within reach of the keyboard.
#[component]
pub fn ScrollBox(ScrollBoxProps { class, label, children }: &ScrollBoxProps) -> Html {
    html! {
        <div class={class.clone()} role="group" aria-label={label} tabindex="0">
            { children.clone() }
        </div>
    }
}
