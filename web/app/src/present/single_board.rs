use permuzzle_messages::{Message, t};
use permuzzle_player::{
    Controls, Session, components::Player, hooks::use_game, language::use_language,
};
use permuzzle_scene::Scene;
use yew::prelude::*;

use crate::components::Portrait;

#[derive(PartialEq, Properties)]
pub struct SingleBoardProps {
    pub session: Session,
    /// The minimum, or `None` until it is revealed.
    pub minimum: Option<Message>,
}

/// The board, with its minimum and its goal beside it.
#[component]
pub fn SingleBoard(SingleBoardProps { session, minimum }: &SingleBoardProps) -> Html {
    let language = use_language();
    let goal = use_game(session, |game| game.history.start().at_goal());
    html! {
        <div class={classes!("shown", Scene::still(&goal, language).is_wide().then_some("wide"))}>
            <Player {session} controls={Controls::Board} takes_page_keys=true />
            <p class="minimum" aria-live="polite">
                { minimum.as_ref().map(|minimum| minimum.text(language).replace(": ", ":\n")) }
            </p>
            <div class="aim">
                <span>{ t!(language, player_goal) }</span>
                <Portrait board={goal.clone()} />
            </div>
        </div>
    }
}
