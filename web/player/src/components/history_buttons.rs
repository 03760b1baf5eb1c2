use permuzzle_messages::t;
use yew::prelude::*;

use super::{icon::IconKind, icon_button::IconButton};
use crate::{Game, Input, Session, hooks::use_game};

#[derive(PartialEq, Properties)]
pub(super) struct HistoryButtonsProps {
    pub session: Session,
}

/// Undo, Redo and Reset, which come in once the game has a past.
#[component]
pub(super) fn HistoryButtons(HistoryButtonsProps { session }: &HistoryButtonsProps) -> Html {
    let can_undo = use_game(session, Game::can_undo);
    let can_redo = use_game(session, Game::can_redo);
    let can_reset = use_game(session, |game| game.history.at() > 0);
    let has_moves = use_game(session, |game| !game.history.moves().is_empty());
    html! {
        <>
            if has_moves || can_undo || can_redo {
                <IconButton
                    class="history"
                    icon={IconKind::Undo}
                    label={t!(player_undo)}
                    disabled={!can_undo}
                    onclick={session.on_click(Input::Undo)}
                />
            }
            if has_moves || can_redo {
                <IconButton
                    class="history"
                    icon={IconKind::Redo}
                    label={t!(player_redo)}
                    disabled={!can_redo}
                    onclick={session.on_click(Input::Redo)}
                />
            }
            if has_moves {
                <IconButton
                    class="history reset"
                    icon={IconKind::Reset}
                    label={t!(player_reset)}
                    disabled={!can_reset}
                    onclick={session.on_click(Input::Reset)}
                />
            }
        </>
    }
}
