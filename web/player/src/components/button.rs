use yew::prelude::*;

use crate::hooks::{FocusReturn, use_focus_return};

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub class: Classes,
    /// Whether it does nothing. It still keeps the focus, which the `disabled` attribute would
    /// drop.
    #[prop_or_default]
    pub disabled: bool,
    /// Whether to ignore a second click, where the first brings another such button under the
    /// pointer.
    #[prop_or_default]
    pub ignores_double_click: bool,
    /// Whether it is the chosen one, for a button in a set of options.
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// The part that a press needs, which is fetched when the button is pointed at.
    #[prop_or_default]
    pub part: Option<&'static str>,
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
    let node = use_node_ref();
    let FocusReturn { on_focus, on_press } = use_focus_return();
    let onclick = {
        let node = node.clone();
        let onclick = props.onclick.clone();
        let ignores_double_click = props.ignores_double_click;
        Callback::from(move |event: MouseEvent| {
            if ignores_double_click && event.detail() > 1 {
                return;
            }
            if let Some(button) = node.cast() {
                on_press.emit(button);
            }
            onclick.emit(event);
        })
    };
    html! {
        <button
            ref={node}
            type="button"
            data-part={props.part}
            class={props.class.clone()}
            title={props.title.clone()}
            aria-label={props.label.clone()}
            aria-disabled={props.disabled.then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            onclick={(!props.disabled).then_some(onclick)}
            onfocusin={on_focus}
        >
            { props.children.clone() }
        </button>
    }
}
