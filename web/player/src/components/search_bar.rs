use permuzzle_messages::t;
use yew::prelude::*;

use super::button::Button;
use crate::{Input, Session, game::Search, language::use_language};

#[derive(PartialEq, Properties)]
pub(super) struct SearchBarProps {
    pub session: Session,
    pub search: Search,
}

/// A search's progress, and the ways to end it.
#[component]
pub(super) fn SearchBar(SearchBarProps { session, search }: &SearchBarProps) -> Html {
    let language = use_language();
    html! {
        <div class="transport">
            <progress
                aria-label={t!(language, player_time_used)}
                value={search.elapsed.to_string()}
            />
            if search.is_to_be_played {
                <Button onclick={session.on_click(Input::TakeBest)}>
                    { t!(language, player_take_best) }
                </Button>
            }
            <Button onclick={session.on_click(Input::Cancel)}>
                { t!(language, player_cancel) }
            </Button>
        </div>
    }
}
