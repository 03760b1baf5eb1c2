use permuzzle_messages::t;
use yew::prelude::*;

use super::{icon::IconKind, icon_button::IconButton, range_input::RangeInput};
use crate::{Game, Input, Session, hooks::use_game, language::use_language, platform::field_value};

const SPEEDS: [(f32, &str); 6] =
    [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (16.0, "16×"), (128.0, "128×")];

#[derive(PartialEq, Properties)]
pub(super) struct PlaybackBarProps {
    pub session: Session,
}

/// The controls that go back and forth through the moves.
#[component]
pub(super) fn PlaybackBar(PlaybackBarProps { session }: &PlaybackBarProps) -> Html {
    let language = use_language();
    let can_step_back = use_game(session, Game::can_step_back);
    let can_step_forward = use_game(session, Game::can_step_forward);
    let is_playing = use_game(session, |game| game.is_replaying());
    let chosen_speed = use_game(session, |game| game.speed);
    let choose_speed = session.sender().reform(move |event: Event| {
        let chosen = SPEEDS.into_iter().find(|&(_, name)| name == field_value(&event));
        Input::Speed(chosen.map_or(chosen_speed, |(speed, _)| speed))
    });
    html! {
        <div class="transport playback keyed-arrows">
            <IconButton
                class="round"
                icon={IconKind::StepBack}
                label={t!(language, player_step_back)}
                disabled={!can_step_back}
                onclick={session.on_click(Input::StepBack)}
            />
            <IconButton
                class="round strong"
                icon={if is_playing { IconKind::Pause } else { IconKind::Play }}
                label={if is_playing {
                    t!(language, player_pause)
                } else {
                    t!(language, player_play)
                }}
                onclick={session.on_click(if is_playing { Input::Pause } else { Input::Play })}
            />
            <IconButton
                class="round"
                icon={IconKind::StepForward}
                label={t!(language, player_step_forward)}
                disabled={!can_step_forward}
                onclick={session.on_click(Input::StepForward)}
            />
            <MoveSlider {session} />
            <select aria-label={t!(language, player_speed)} onchange={choose_speed}>
                for (speed, name) in SPEEDS {
                    <option selected={speed == chosen_speed}>{ name }</option>
                }
            </select>
        </div>
    }
}

/// The slider through the moves. It is apart from the buttons because it renders at every move.
#[component]
fn MoveSlider(PlaybackBarProps { session }: &PlaybackBarProps) -> Html {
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
