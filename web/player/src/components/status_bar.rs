use permuzzle_messages::t;
use yew::prelude::*;

use super::{goal_card::GoalCard, icon::IconKind, icon_button::IconButton, status::Status};
use crate::{Exercise, Input, Session, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct StatusBarProps {
    pub session: Session,
    pub exercise: Option<Exercise>,
}

/// The move count, with the goal and the two modes beside it.
#[component]
pub(super) fn StatusBar(StatusBarProps { session, exercise }: &StatusBarProps) -> Html {
    let language = use_language();
    let start = use_game(session, |game| game.history.start().clone());
    let is_coaching = use_game(session, |game| game.preferences().is_coaching);
    let is_arranging = use_game(session, |game| game.is_arranging());
    let allows_coach = exercise.as_ref().is_none_or(|exercise| exercise.allows_coach);
    html! {
        <div class="status-bar">
            <Status {session} />
            <GoalCard goal={start.at_goal()} />
            <div class="modes">
                if allows_coach {
                    <IconButton
                        class="quiet"
                        icon={IconKind::Coach}
                        label={t!(language, player_coach)}
                        pressed={is_coaching}
                        onclick={session.on_click(Input::Coach(!is_coaching))}
                    />
                }
                if exercise.is_none() {
                    <IconButton
                        class="quiet"
                        icon={IconKind::Arrange}
                        label={t!(language, player_arrange)}
                        pressed={is_arranging}
                        onclick={session.on_click(Input::Arrange(!is_arranging))}
                    />
                }
            </div>
        </div>
    }
}
