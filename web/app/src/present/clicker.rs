use permuzzle_messages::t;
use permuzzle_player::components::{IconButton, IconKind};
use yew::prelude::*;

use super::command::Command;

#[derive(PartialEq, Properties)]
pub struct ClickerProps {
    /// Whether Reveal is for the minimum, and not the solution.
    pub is_minimum_next: bool,
    pub can_reveal: bool,
    pub can_compare: bool,
    pub is_comparing: bool,
    /// There is none if this is the only slide.
    pub has_next_slide: Option<bool>,
    pub run: Callback<Command>,
}

/// A button for each command, for a presenter with no clicker.
#[component]
pub fn Clicker(props: &ClickerProps) -> Html {
    let run = |command: Command| props.run.reform(move |_| command);
    let reveal = match props.is_minimum_next {
        true => t!(present_reveal_minimum),
        false => t!(present_reveal_solution),
    };
    html! {
        <div class="clicker">
            <IconButton
                icon={IconKind::StepBack}
                label={t!(present_back)}
                onclick={run(Command::Back)}
            />
            <IconButton
                icon={IconKind::StepForward}
                label={t!(present_forward)}
                onclick={run(Command::Forward)}
            />
            <IconButton
                icon={IconKind::Hint}
                label={reveal}
                disabled={!props.can_reveal}
                onclick={run(Command::Reveal)}
            />
            <IconButton
                icon={IconKind::Compare}
                label={if props.is_comparing { t!(present_one_board) } else { t!(present_compare) }}
                disabled={!props.can_compare}
                onclick={run(Command::Compare)}
            />
            if let Some(has_next_slide) = props.has_next_slide {
                <IconButton
                    icon={IconKind::Next}
                    label={t!(present_next_slide)}
                    disabled={!has_next_slide}
                    onclick={run(Command::NextSlide)}
                />
            }
            <IconButton
                icon={IconKind::Close}
                label={t!(present_leave)}
                onclick={run(Command::Close)}
            />
        </div>
    }
}
