use permuzzle_engine::{Board, text};
use permuzzle_messages::t;
use yew::prelude::*;

use super::button::Button;
use crate::{
    Game, GameRecord, Input, NextThing, Session, hooks::use_game, language::use_language,
    platform::random_seed,
};

/// A context by which a page finds a game that is under way on a board like this one.
#[derive(Clone, PartialEq)]
pub struct UnfinishedGame(pub Callback<Board, Option<GameRecord>>);

#[derive(PartialEq, Properties)]
pub(super) struct NextButtonProps {
    pub session: Session,
}

/// One thing to try after a win. Showing it asks the solver how good the win was.
#[component]
pub(super) fn NextButton(NextButtonProps { session }: &NextButtonProps) -> Html {
    let language = use_language();
    let is_asked = use_state(|| false);
    use_effect_with(session.clone(), {
        let is_asked = is_asked.setter();
        move |session| {
            session.send(Input::Rate);
            is_asked.set(true);
        }
    });
    let next = use_game(session, Game::next_thing).filter(|_| *is_asked);
    let finder = use_context::<UnfinishedGame>();
    let Some(next) = next else { return Html::default() };
    let unfinished = match (&next, finder) {
        (NextThing::Larger(board), Some(UnfinishedGame(find))) => find.emit(board.clone()),
        _ => None,
    };
    let (label, onclick) = match unfinished {
        Some(game) => (
            t!(language, next_continue, size = text::size(game.history.start())),
            session.on_click(Input::load(game)),
        ),
        None => (
            next.label().text(language),
            session.sender().reform(|_| Input::TryNext(random_seed())),
        ),
    };
    html! { <Button class="primary next-thing" {onclick}>{ label }</Button> }
}
