use permuzzle_messages::t;
use permuzzle_player::{Controls, Session, components::Player, hooks::use_history};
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
    let history = use_history(session);
    let at = history.at();
    let moves = history.moves().iter().enumerate();
    html! {
        <figure>
            <figcaption>
                { title.clone() }
                <span>{ t!(number_of_count, number = at, count = history.moves().len()) }</span>
            </figcaption>
            <Player {session} controls={Controls::None} />
            <p class="moves">
                for (index, mv) in moves.skip(at.saturating_sub(MOVES_LISTED)).take(2 * MOVES_LISTED) {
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
