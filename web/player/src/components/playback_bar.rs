use permuzzle_messages::t;
use yew::prelude::*;

use super::{
    range_input::RangeInput,
    tool_button::{SessionProps, ToolButton},
};
use crate::{Input, Tool, hooks::use_game, language::use_language, platform::field_value};

const SPEEDS: [(f32, &str); 6] =
    [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (16.0, "16×"), (128.0, "128×")];

/// The controls that go back and forth through the moves.
#[component]
pub(super) fn PlaybackBar(SessionProps { session }: &SessionProps) -> Html {
    html! {
        <div class="transport playback keyed-arrows">
            <ToolButton {session} tool={Tool::StepBack} class="round" />
            <ToolButton {session} tool={Tool::Play} class="round strong" />
            <ToolButton {session} tool={Tool::StepForward} class="round" />
            <MoveSlider {session} />
            <SpeedChoice {session} />
        </div>
    }
}

#[component]
pub fn SpeedChoice(SessionProps { session }: &SessionProps) -> Html {
    let language = use_language();
    let chosen_speed = use_game(session, |game| game.speed);
    let onchange = session.sender().reform(move |event: Event| {
        let chosen = SPEEDS.into_iter().find(|&(_, name)| name == field_value(&event));
        Input::Speed(chosen.map_or(chosen_speed, |(speed, _)| speed))
    });
    html! {
        <select aria-label={t!(language, player_speed)} {onchange}>
            for (speed, name) in SPEEDS {
                <option selected={speed == chosen_speed}>{ name }</option>
            }
        </select>
    }
}

/// The slider through the moves. It is apart from the buttons because it renders at every move.
#[component]
fn MoveSlider(SessionProps { session }: &SessionProps) -> Html {
    let language = use_language();
    let at = use_game(session, |game| game.history.at());
    let moves = use_game(session, |game| game.history.moves().len());
    html! {
        <RangeInput
            label={t!(language, player_moves_made)}
            range={0..=moves}
            value={at}
            on_change={session.sender().reform(Input::Seek)}
            on_grab={session.sender().reform(|()| Input::Pause)}
        />
    }
}
