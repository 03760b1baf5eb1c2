use permuzzle_messages::t;
use permuzzle_player::{
    Controls, Session, components::Player, hooks::use_history, language::use_language,
};
use yew::prelude::*;

/// How many moves are listed on each side of the present one.
const MOVES_LISTED: usize = 30;

#[derive(PartialEq, Properties)]
pub(super) struct GameFigureProps {
    pub session: Session,
    pub title: Html,
}

/// A game that is only watched, with its moves under it.
#[component]
pub(super) fn GameFigure(GameFigureProps { session, title }: &GameFigureProps) -> Html {
    let language = use_language();
    let history = use_history(session);
    let at = history.at();
    let first_listed = at.saturating_sub(MOVES_LISTED);
    let listed = history.moves().iter().enumerate().skip(first_listed).take(2 * MOVES_LISTED);
    html! {
        <figure>
            <figcaption>
                { title.clone() }
                <span>
                    { t!(language, number_of_count, number = at, count = history.moves().len()) }
                </span>
            </figcaption>
            <Player {session} controls={Controls::None} />
            <p class="moves" dir="ltr" translate="no">
                for (index, mv) in listed {
                    if index < at {
                        <b>{ mv.to_string() }</b>
                    } else {
                        <span>{ mv.to_string() }</span>
                    }
                }
            </p>
        </figure>
    }
}
