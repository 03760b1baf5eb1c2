use std::rc::Rc;

use permuzzle_engine::{History, registry::toy_of, text};
use permuzzle_lessons::Allow;
use permuzzle_player::{Input, Session};
use yew::prelude::*;

use crate::{
    hooks::use_navigator,
    present::{Presentation, Slide},
    stores::RouteChange,
};

#[derive(PartialEq, Properties)]
pub struct PresentedGameProps {
    pub session: Session,
}

/// Presents a copy of the game, and passes the moves that are made there back to it.
#[component]
pub fn PresentedGame(PresentedGameProps { session }: &PresentedGameProps) -> Html {
    let navigator = use_navigator();
    use_effect_with(session.clone(), |session| session.send(Input::Stop));
    let slide = use_memo(session.clone(), |session| {
        let game = session.game().history.clone();
        let heading = text::toy_name(toy_of(game.start().puzzle())).text();
        Slide { heading, prompt: String::new(), game, answers: Vec::new(), index: 0, count: 1 }
    });
    let session = session.clone();
    let on_play = move |played: Rc<History>| {
        if *played != session.game().history {
            session.send(Input::CatchUp((*played).clone().into()));
        }
    };
    html! {
        <Presentation
            slide={(*slide).clone()}
            allow={Allow::ALL}
            {on_play}
            on_close={navigator.changer().reform(|()| RouteChange::Presenting(false))}
        />
    }
}
