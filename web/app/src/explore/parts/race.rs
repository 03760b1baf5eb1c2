use permuzzle_engine::History;
use permuzzle_messages::t;
use permuzzle_player::{Input, language::use_language};
use permuzzle_scene::Marks;
use yew::prelude::*;

use crate::{
    components::{Button, SideBySide},
    hooks::use_side_by_side,
};

#[derive(PartialEq)]
pub struct TitledGame {
    pub title: String,
    pub history: History,
}

#[derive(PartialEq, Properties)]
pub struct RaceProps {
    pub games: [TitledGame; 2],
    #[prop_or_default]
    pub marks: Marks,
}

/// Two solutions side by side, with one set of buttons.
#[component]
pub fn Race(props: &RaceProps) -> Html {
    let language = use_language();
    let histories = props.games.iter().map(|game| game.history.clone()).collect();
    let games = use_side_by_side(histories, props.marks.clone());
    let titles =
        Vec::from_iter(props.games.iter().map(|game| html! { <strong>{ &game.title }</strong> }));
    let send = |input: Input| {
        let games = games.clone();
        Callback::from(move |_| games.send(&input))
    };
    let (label, input) = match games.is_playing() {
        true => (t!(language, race_pause), Input::Pause),
        false => (t!(language, race_play), Input::Play),
    };
    html! {
        <div class="race">
            <SideBySide games={games.clone()} {titles} />
            <div class="row">
                <Button class="primary" onclick={send(input)}>{ label }</Button>
                <Button disabled={games.farthest() == 0} onclick={send(Input::StepBack)}>
                    { t!(language, race_back) }
                </Button>
                <Button disabled={games.is_over()} onclick={send(Input::StepForward)}>
                    { t!(language, race_forward) }
                </Button>
            </div>
        </div>
    }
}
