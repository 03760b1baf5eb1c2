use std::rc::Rc;

use permuzzle_engine::{History, text};
use permuzzle_lessons::{Allow, Help};
use permuzzle_messages::{message, sentences, t};
use permuzzle_player::{Caption, Game, hooks::use_game};
use yew::prelude::*;

use super::{
    clicker::Clicker,
    command::Command,
    comparison::Comparison,
    single_board::SingleBoard,
    slide::Slide,
    use_full_screen::use_full_screen,
    use_slide_state::{Navigation, Revealed, use_slide_state},
};
use crate::hooks::{Priority, SolutionState, use_shortcuts};

/// A sentence with more characters is set smaller.
const LONG_SENTENCE: usize = 120;

#[derive(PartialEq, Properties)]
pub struct PresentationProps {
    pub slide: Slide,
    /// What may be revealed.
    pub allow: Allow,
    /// Asks for the slide at another index.
    #[prop_or_default]
    pub on_slide: Callback<usize>,
    /// Is given the game after moves are made on the board, as opposed to revealed.
    #[prop_or_default]
    pub on_play: Callback<Rc<History>>,
    /// Is told whenever more help has been shown.
    #[prop_or_default]
    pub on_help: Callback<Help>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Presentation(props: &PresentationProps) -> Html {
    let slide = &props.slide;
    let state = use_slide_state(slide, props.allow);
    let Caption { heading, text, instruction } = use_game(&state.session, Game::commentary);
    let sentence = sentences([text].into_iter().chain(instruction));
    let on_play = props.on_play.clone();
    use_effect_with(state.own_game.clone(), move |game| on_play.emit(game.clone()));
    let on_help = props.on_help.clone();
    use_effect_with(state.help_shown(), move |&help| {
        if help != Help::None {
            on_help.emit(help);
        }
    });

    let run = {
        let state = state.clone();
        let on_slide = props.on_slide.clone();
        let on_close = props.on_close.clone();
        let Slide { index, count, .. } = *slide;
        Callback::from(move |command| match state.run(command) {
            Navigation::Previous if index > 0 => on_slide.emit(index - 1),
            Navigation::Next if index + 1 < count => on_slide.emit(index + 1),
            Navigation::Close => on_close.emit(()),
            _ => {}
        })
    };
    use_full_screen(props.on_close.clone());
    use_shortcuts(Priority::First, on_key(run.clone()));

    let start = slide.game.start();
    let revealed = state.revealed.get();
    let compared = state.compared.get();
    // The moves are told only as part of a revealed solution.
    let said = match state.shortest {
        _ if compared.is_some() || revealed != Revealed::Solution => None,
        SolutionState::Impossible => Some(text::verdict(start)),
        _ => heading.map(|heading| message!(present_said, heading, sentence)),
    };
    let said = said.map(|said| said.text()).unwrap_or_default();
    let minimum = state.shortest.summary(start.puzzle());
    let why_waiting =
        if state.shortest.length().is_some() { t!(minimum_pending) } else { minimum.text() };
    html! {
        <div class={classes!("present", (revealed == Revealed::Solution).then_some("narrated"))}>
            <div class="top">
                <h1>{ &slide.heading }</h1>
                <p dir="auto" style={format!("--characters:{}", slide.prompt.chars().count())}>
                    { &slide.prompt }
                </p>
            </div>
            if let (Some(sides), Some(games)) = (compared, state.comparison.clone()) {
                <Comparison {games} ways={state.ways.clone()} {sides} run={&run} />
            } else if compared.is_some() {
                <p class="waiting">{ why_waiting }</p>
            } else {
                <SingleBoard
                    session={&state.session}
                    minimum={(revealed != Revealed::Nothing && props.allow.minimum).then_some(minimum)}
                />
            }
            <p
                class={classes!("said", (said.len() > LONG_SENTENCE).then_some("long"))}
                aria-live="polite"
            >
                { &said }
            </p>
            <Clicker
                is_minimum_next={state.next_to_reveal() == Some(Revealed::Minimum)}
                can_reveal={state.next_to_reveal().is_some()}
                can_compare={state.can_compare()}
                is_comparing={compared.is_some()}
                has_next_slide={(slide.count > 1).then_some(slide.index + 1 < slide.count)}
                {run}
            />
        </div>
    }
}

/// A key that is a command is kept from the board and from the rest of the app.
fn on_key(run: Callback<Command>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if let Some(command) = Command::for_key(&event) {
            event.prevent_default();
            event.stop_propagation();
            run.emit(command);
        }
    })
}
