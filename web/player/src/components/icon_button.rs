use yew::prelude::*;

use super::{
    button::Button,
    icon::{Icon, IconKind},
};

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub icon: IconKind,
    pub label: AttrValue,
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub ignores_double_click: bool,
    /// Whether it is on, for a button that switches something on and off.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// The part that a press needs, which is fetched when the button is pointed at.
    #[prop_or_default]
    pub part: Option<&'static str>,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    html! {
        <Button
            class={props.class.clone()}
            title={&props.label}
            disabled={props.disabled}
            ignores_double_click={props.ignores_double_click}
            pressed={props.pressed}
            part={props.part}
            onclick={&props.onclick}
        >
            <Icon kind={props.icon} />
            <span>{ &props.label }</span>
        </Button>
    }
}
