use yew::prelude::*;

use super::icon::{Icon, IconKind};

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub icon: IconKind,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    /// It still keeps the focus, which the `disabled` attribute would drop.
    #[prop_or_default]
    pub disabled: bool,
    /// For a button that switches something on and off.
    #[prop_or_default]
    pub pressed: Option<bool>,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={props.class.clone()}
            title={&props.label}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={(!props.disabled).then(|| props.onclick.clone())}
        >
            <Icon kind={props.icon} />
            <span>{ &props.label }</span>
        </button>
    }
}
