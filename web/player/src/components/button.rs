use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    /// It still keeps the focus, which the `disabled` attribute would drop.
    #[prop_or_default]
    pub disabled: bool,
    /// For one of a set of options.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// Its name for a screen reader, if that is not its content.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Its tooltip.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    pub children: Html,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    html! {
        <button
            type="button"
            class={props.class.clone()}
            title={props.title.clone()}
            aria-label={props.label.clone()}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={(!props.disabled).then(|| props.onclick.clone())}
        >
            { props.children.clone() }
        </button>
    }
}
