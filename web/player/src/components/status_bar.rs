use yew::prelude::*;

use super::{goal_card::GoalCard, status::Status, tool_button::ToolButton};
use crate::{Session, Tool, hooks::use_game};

#[derive(PartialEq, Properties)]
pub(super) struct StatusBarProps {
    pub session: Session,
    pub has_every_button: bool,
    pub clock: Html,
}

/// The move count, with the goal beside it.
#[component]
pub(super) fn StatusBar(
    StatusBarProps { session, has_every_button, clock }: &StatusBarProps,
) -> Html {
    let start = use_game(session, |game| game.history.start().clone());
    html! {
        <div class="status-bar">
            <Status {session} />
            { clock.clone() }
            <GoalCard goal={start.at_goal()} />
            if *has_every_button {
                <div class="modes">
                    <ToolButton {session} tool={Tool::Coach} class="quiet" />
                    <ToolButton {session} tool={Tool::Arrange} class="quiet" />
                </div>
            }
        </div>
    }
}
