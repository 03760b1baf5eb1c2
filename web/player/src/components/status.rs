use yew::prelude::*;

use super::icon::{Icon, IconKind};
use crate::{Game, Session, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct StatusProps {
    pub session: Session,
}

/// The move count, and "Solved" on a solved board.
#[component]
pub(super) fn Status(StatusProps { session }: &StatusProps) -> Html {
    let language = use_language();
    let is_solved = use_game(session, Game::is_solved);
    let status = use_game(session, Game::status);
    html! {
        <p role="status" class={classes!("status", is_solved.then_some("solved"))}>
            if is_solved {
                <Icon kind={IconKind::Done} />
            }
            { status.text(language) }
        </p>
    }
}
