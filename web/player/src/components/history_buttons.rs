use permuzzle_messages::t;
use yew::prelude::*;

use super::{icon::IconKind, icon_button::IconButton};
use crate::{Game, Input, Session, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub struct HistoryButtonsProps {
    pub session: Session,
    /// Whether they are there from the start, for a row whose other buttons would have to make
    /// room.
    pub is_always_shown: bool,
}

/// Undo, Redo and Reset, which come in once the game has a past.
#[component]
pub fn HistoryButtons(
    HistoryButtonsProps { session, is_always_shown }: &HistoryButtonsProps,
) -> Html {
    let language = use_language();
    let can_undo = use_game(session, Game::can_undo);
    let can_redo = use_game(session, Game::can_redo);
    let can_reset = use_game(session, |game| game.history.at() > 0);
    let has_moves = use_game(session, |game| !game.history.moves().is_empty());
    let shows_all = has_moves || *is_always_shown;
    html! {
        <>
            if shows_all || can_undo || can_redo {
                <IconButton
                    class="history"
                    icon={IconKind::Undo}
                    label={t!(language, player_undo)}
                    disabled={!can_undo}
                    onclick={session.on_click(Input::Undo)}
                />
            }
            if shows_all || can_redo {
                <IconButton
                    class="history"
                    icon={IconKind::Redo}
                    label={t!(language, player_redo)}
                    disabled={!can_redo}
                    onclick={session.on_click(Input::Redo)}
                />
            }
            if shows_all {
                <IconButton
                    class="history"
                    icon={IconKind::Reset}
                    label={t!(language, player_reset)}
                    disabled={!can_reset}
                    onclick={session.on_click(Input::Reset)}
                />
            }
        </>
    }
}
