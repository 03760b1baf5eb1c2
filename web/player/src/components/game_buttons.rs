use permuzzle_engine::Solver;
use permuzzle_messages::{Message, message, t};
use yew::prelude::*;

use super::{history_buttons::HistoryButtons, icon::IconKind, icon_button::IconButton};
use crate::{
    Exercise, Game, Input, Session,
    hooks::use_game,
    language::use_language,
    platform::{field_value, random_seed},
};

#[derive(PartialEq, Properties)]
pub(super) struct GameButtonsProps {
    pub session: Session,
    pub exercise: Option<Exercise>,
    pub offers_hint: bool,
    /// More buttons for the end of the row.
    pub children: Html,
}

/// The row from Scramble to Solve.
#[component]
pub(super) fn GameButtons(props: &GameButtonsProps) -> Html {
    let language = use_language();
    let session = &props.session;
    let exercise = props.exercise.as_ref();
    let is_teaching = use_game(session, Game::is_teaching);
    let is_solved = use_game(session, |game| game.history.current().is_solved());
    let chosen_solver = use_game(session, |game| game.solver);
    let choose_solver = session
        .sender()
        .reform(|event: Event| Input::Solver(field_value(&event).parse().unwrap_or_default()));
    let leads = exercise.is_none() && !is_teaching && !is_solved;
    html! {
        <div class="controls">
            if exercise.is_none() {
                <IconButton
                    class="scramble"
                    icon={IconKind::Scramble}
                    label={t!(language, player_scramble)}
                    onclick={session.sender().reform(|_| Input::Scramble(random_seed()))}
                />
            }
            <HistoryButtons {session} is_always_shown={exercise.is_some()} />
            if exercise.is_none_or(|exercise| exercise.allows_teaching) {
                <IconButton
                    class={classes!("teach", leads.then_some("primary"))}
                    icon={IconKind::Teach}
                    label={t!(language, player_teach)}
                    pressed={is_teaching}
                    part="teaching"
                    disabled={is_solved && !is_teaching}
                    ignores_double_click=true
                    onclick={session.on_click(Input::Teach(!is_teaching))}
                />
            }
            if props.offers_hint {
                <IconButton
                    class={classes!((is_teaching && !is_solved).then_some("suggested"))}
                    icon={IconKind::Hint}
                    label={t!(language, player_hint)}
                    disabled={is_solved}
                    onclick={session.on_click(Input::Hint)}
                />
            }
            if exercise.is_none_or(|exercise| exercise.allows_solver) {
                <div class="split">
                    <IconButton
                        icon={IconKind::Solve}
                        label={t!(language, player_solve)}
                        disabled={is_solved}
                        onclick={session.on_click(Input::Solve)}
                    />
                    <select aria-label={t!(language, player_solver)} onchange={choose_solver}>
                        for solver in Solver::ALL {
                            <option value={solver.to_string()} selected={solver == chosen_solver}>
                                { solver_name(solver).text(language) }
                            </option>
                        }
                    </select>
                </div>
            }
            { props.children.clone() }
        </div>
    }
}

fn solver_name(solver: Solver) -> Message {
    match solver {
        Solver::Method => message!(player_solver_method),
        Solver::Fast => message!(player_solver_fast),
        Solver::Optimal => message!(player_solver_optimal),
    }
}
