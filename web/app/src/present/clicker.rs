use permuzzle_messages::t;
use permuzzle_player::{
    components::{IconButton, IconKind},
    language::use_language,
};
use yew::prelude::*;

use super::command::Command;

/// A button for a command that only some slides have.
#[derive(Clone, PartialEq)]
pub struct ExtraButton {
    pub icon: IconKind,
    pub label: String,
    pub command: Command,
    pub is_enabled: bool,
}

#[derive(PartialEq, Properties)]
pub struct ClickerProps {
    pub buttons: Vec<ExtraButton>,
    /// The words on the button for the next slide, or `None` if this is the only one.
    pub next_label: Option<String>,
    pub has_next: bool,
    pub leave_label: String,
    pub run: Callback<Command>,
}

/// A button for each command, for a presenter with no clicker.
#[component]
pub fn Clicker(props: &ClickerProps) -> Html {
    let language = use_language();
    let button = |icon, label: String, command: Command, is_enabled: bool| {
        let onclick = props.run.reform(move |_| command);
        html! { <IconButton {icon} {label} disabled={!is_enabled} {onclick} /> }
    };
    html! {
        <div class="clicker keyed-arrows">
            { button(IconKind::StepBack, t!(language, present_back), Command::Back, true) }
            { button(IconKind::StepForward, t!(language, present_forward), Command::Forward, true) }
            for extra in props.buttons.clone() {
                { button(extra.icon, extra.label, extra.command, extra.is_enabled) }
            }
            { button(IconKind::Keys, t!(language, present_take_position), Command::TakePosition(None), true) }
            if let Some(label) = props.next_label.clone() {
                { button(IconKind::Next, label, Command::NextSlide, props.has_next) }
            }
            { button(IconKind::Close, props.leave_label.clone(), Command::Close, true) }
        </div>
    }
}
