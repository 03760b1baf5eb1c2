use permuzzle_engine::text;
use permuzzle_lessons::{Help, SolutionState, ball_move_on_paper};
use permuzzle_messages::{message, sentences, t};
use permuzzle_player::{
    Caption, Game, components::IconKind, hooks::use_game, language::use_language,
};
use yew::prelude::*;

use super::{
    clicker::ExtraButton,
    command::Command,
    comparison::Comparison,
    single_board::SingleBoard,
    slide_frame::{SlideFrame, SlideProps},
    use_slide_state::{Revealed, use_slide_state},
};

/// A board to solve, with its minimum, its solution and a comparison of ways to come.
#[component]
pub(super) fn GameSlide(props: &SlideProps) -> Html {
    let language = use_language();
    let slide = &props.slide;
    let state = use_slide_state(slide, props.revealable);
    let Caption { heading, text, instruction } = use_game(&state.session, Game::commentary);
    let ball_move = use_game(&state.session, |game| {
        let (board, mv) = game.watched_move()?;
        ball_move_on_paper(&board, mv)
    });
    let sentence = ball_move.filter(|_| slide.goes_with_paper);
    let sentence = sentence.unwrap_or_else(|| sentences([text].into_iter().chain(instruction)));
    let is_solved = use_game(&state.session, Game::is_solved);
    let refusal = use_game(&state.session, |game| game.error.clone());
    let on_play = props.on_play.clone();
    use_effect_with(state.own_game.clone(), move |game| on_play.emit(game.clone()));
    let on_help = props.on_help.clone();
    use_effect_with(state.help_shown(), move |&help| {
        if help != Help::None {
            on_help.emit(help);
        }
    });

    let start = slide.game.start();
    let explanation = slide.challenge.explanation.trim();
    let revealed = state.revealed.get();
    let compared = state.compared.get();
    // The moves are told only as part of a revealed solution.
    let said = match state.shortest {
        _ if compared.is_some() || revealed != Revealed::Solution => refusal,
        _ if is_solved && !explanation.is_empty() => Some(message!(verbatim, text = explanation)),
        SolutionState::Impossible if slide.challenge.board.is_solvable() => {
            Some(message!(key_moves_too_few))
        }
        SolutionState::Impossible => Some(text::verdict(start)),
        _ => heading.map(|heading| message!(present_said, heading, sentence)),
    };
    let minimum = state.shortest.summary(start.puzzle());
    let why_waiting = if state.shortest.length().is_some() {
        t!(language, minimum_pending)
    } else {
        minimum.text(language)
    };
    let reveal = ExtraButton {
        icon: IconKind::Hint,
        label: match state.next_to_reveal() {
            Some(Revealed::Minimum) => t!(language, present_reveal_minimum),
            _ => t!(language, present_reveal_solution),
        },
        command: Command::Reveal,
        is_enabled: state.next_to_reveal().is_some(),
    };
    let compare = ExtraButton {
        icon: IconKind::Compare,
        label: if compared.is_some() {
            t!(language, present_one_board)
        } else {
            t!(language, present_compare)
        },
        command: Command::Compare,
        is_enabled: state.can_compare(),
    };
    let run = Callback::from({
        let state = state.clone();
        move |command| state.run(command)
    });
    let choose = Callback::from({
        let run = run.clone();
        move |command| _ = run.emit(command)
    });
    html! {
        <SlideFrame
            shown={props.clone()}
            {run}
            class={classes!((revealed == Revealed::Solution).then_some("narrated"))}
            said={said.map(|said| said.text(language)).unwrap_or_default()}
            buttons={vec![reveal, compare]}
        >
            if let (Some(sides), Some(games)) = (compared, state.comparison.clone()) {
                <Comparison {games} ways={state.ways.clone()} {sides} run={choose} />
            } else if compared.is_some() {
                <p class="waiting">{ why_waiting }</p>
            } else {
                <SingleBoard
                    session={&state.session}
                    minimum={(revealed != Revealed::Nothing && props.revealable.minimum).then_some(minimum)}
                />
            }
        </SlideFrame>
    }
}
