use permuzzle_engine::text;
use yew::prelude::*;

use crate::{Game, Session, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct AnnouncerProps {
    pub session: Session,
}

/// Each move and the position after it, for a screen reader alone.
#[component]
pub(super) fn Announcer(AnnouncerProps { session }: &AnnouncerProps) -> Html {
    let language = use_language();
    let announcement = use_game(session, Game::announcement);
    let board = use_game(session, |game| game.history.current().clone());
    html! {
        <>
            <p class="unseen announcement" aria-live="polite">
                { announcement.map(|announcement| announcement.text(language)) }
            </p>
            <p class="unseen">{ text::board(&board).text(language) }</p>
        </>
    }
}
