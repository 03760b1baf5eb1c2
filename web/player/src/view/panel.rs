//! Under the board: the sentence, and a search's progress or the player's buttons.

use yew::prelude::*;

use super::{
    Controls, Exercise, Icon,
    controls::{button, sending},
};
use crate::{
    field_value, forward,
    game::{Caption, Game, Input},
};

/// A sentence with more characters is set smaller, so that the panel need not grow.
const LONG_SENTENCE: usize = 90;
const SPEEDS: [(f32, &str); 6] =
    [(0.5, "½×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (16.0, "16×"), (128.0, "128×")];

pub(super) fn panel(
    game: &Game,
    controls: Controls,
    exercise: Option<&Exercise>,
    send: &Callback<Input>,
) -> Html {
    let has_landed = game.is_solved() == game.history.current().is_solved();
    let praise = exercise.and_then(|exercise| exercise.praise.clone()).filter(|_| has_landed);
    let class = praise.as_ref().map(|_| "praise");
    let Caption { lead, text } = match controls.is_playable() {
        true => praise.unwrap_or_else(|| game.caption(exercise.is_some())),
        false => game.commentary(),
    };
    let searching = game.adviser.awaited_search();
    // Sentences that race by would swamp a screen reader.
    let live = if game.playing || searching.is_some() { "off" } else { "polite" };
    html! {
        <div class="panel">
            if let Some(notice) = &game.notice {
                <p role="alert" class="caption trouble">{ notice.clone() }</p>
            } else {
                <p class={classes!("caption", class, (text.len() > LONG_SENTENCE).then_some("long"))} aria-live={live}><small>{ lead }</small><span>{ text }</span></p>
            }
            if let Some(search) = searching {
                <div class="transport">
                    <progress aria-label="Time used" value={search.elapsed.to_string()} />
                    if search.to_play {
                        <button type="button" onclick={sending(send, Input::TakeBest)}>{ "Use best so far" }</button>
                    }
                    <button type="button" onclick={sending(send, Input::Cancel)}>{ "Cancel" }</button>
                </div>
            } else if !game.history.moves().is_empty() {
                { transport(game, send) }
            }
        </div>
    }
}

fn transport(game: &Game, send: &Callback<Input>) -> Html {
    let (at, moves) = (game.history.at(), game.history.moves().len());
    let (icon, name, input) = if game.playing {
        (Icon::Pause, "Pause", Input::Pause)
    } else {
        (Icon::Play, "Play", Input::Play)
    };
    let speeds = SPEEDS
        .map(|(speed, name)| html! { <option selected={speed == game.speed}>{ name }</option> });
    let set_speed = forward(send, |event: Event| {
        let chosen = field_value(&event);
        SPEEDS.into_iter().find(|(_, name)| *name == chosen).map(|(speed, _)| Input::Speed(speed))
    });
    html! {
        <div class="transport">
            { button("round", Icon::StepBack, "Step back", at > 0, sending(send, Input::StepBack)) }
            { button("round strong", icon, name, true, sending(send, input)) }
            { button("round", Icon::StepForward, "Step forward", at < moves, sending(send, Input::StepForward)) }
            <Scrubber {at} {moves} on_seek={send.reform(Input::Seek)} />
            <select aria-label="Speed" onchange={set_speed}>{ for speeds }</select>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ScrubberProps {
    at: usize,
    moves: usize,
    on_seek: Callback<usize>,
}

#[component]
fn Scrubber(ScrubberProps { at, moves, on_seek }: &ScrubberProps) -> Html {
    let node = use_node_ref();
    // Yew sets a value before the attributes, so a new value would be clamped to the old maximum.
    use_effect_with((node.clone(), *at, *moves), |(node, at, _)| {
        if let Some(input) = node.cast::<web_sys::HtmlInputElement>() {
            input.set_value(&at.to_string());
        }
    });
    let oninput = forward(on_seek, |event: InputEvent| field_value(&event).parse().ok());
    html! { <input ref={node} type="range" aria-label="Moves made" min="0" max={moves.to_string()} {oninput} /> }
}
