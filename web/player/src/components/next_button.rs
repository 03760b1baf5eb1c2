use yew::prelude::*;

use super::button::Button;
use crate::{Game, Input, Session, hooks::use_game, language::use_language, platform::random_seed};

#[derive(PartialEq, Properties)]
pub(super) struct NextButtonProps {
    pub session: Session,
}

/// One thing to try after a win. Showing it asks the solver how good the win was.
#[component]
pub(super) fn NextButton(NextButtonProps { session }: &NextButtonProps) -> Html {
    use_language();
    let is_asked = use_state(|| false);
    use_effect_with(session.clone(), {
        let is_asked = is_asked.setter();
        move |session| {
            session.send(Input::Rate);
            is_asked.set(true);
        }
    });
    let next = use_game(session, Game::next_thing).filter(|_| *is_asked);
    let try_next = session.sender().reform(|_| Input::TryNext(random_seed()));
    html! {
        if let Some(next) = next {
            <Button class="primary next-thing" onclick={try_next}>{ next.label().text() }</Button>
        }
    }
}
