use permuzzle_messages::t;
use yew::prelude::*;

use super::button::Button;
use crate::{Input, Session, hooks::use_game, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct NamedMovesProps {
    pub session: Session,
}

/// A button for each sequence that the player has named.
#[component]
pub(super) fn NamedMoves(NamedMovesProps { session }: &NamedMovesProps) -> Html {
    let language = use_language();
    let definitions = use_game(session, |game| game.history.definitions.clone());
    html! {
        if !definitions.is_empty() {
            <div class="named" role="group" aria-label={t!(language, player_named_moves)}>
                for (index, definition) in definitions.into_iter().enumerate() {
                    <Button
                        title={definition.source}
                        onclick={session.on_click(Input::Named(index))}
                    >
                        <span translate="no">{ definition.name }</span>
                    </Button>
                }
            </div>
        }
    }
}
