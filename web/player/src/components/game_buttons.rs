use permuzzle_engine::Solver;
use permuzzle_messages::t;
use yew::prelude::*;

use super::{icon::IconKind, icon_button::IconButton};
use crate::{
    Exercise, Game, Input, Session,
    hooks::use_game,
    platform::{field_value, random_seed},
};

#[derive(PartialEq, Properties)]
pub(super) struct GameButtonsProps {
    pub session: Session,
    pub exercise: Option<Exercise>,
    /// More buttons for the end of the row.
    pub children: Html,
}

/// The row from Scramble to Solve.
#[component]
pub(super) fn GameButtons(props: &GameButtonsProps) -> Html {
    let session = &props.session;
    let exercise = props.exercise.as_ref();
    let can_undo = use_game(session, Game::can_undo);
    let can_redo = use_game(session, Game::can_redo);
    let can_reset = use_game(session, |game| game.history.at() > 0);
    let is_solved = use_game(session, |game| game.history.current().is_solved());
    let chosen_solver = use_game(session, |game| game.solver);
    let choose_solver = session
        .sender()
        .reform(|event: Event| Input::Solver(field_value(&event).parse().unwrap_or_default()));
    html! {
        <div class="controls">
            if exercise.is_none() {
                <IconButton
                    icon={IconKind::Scramble}
                    label={t!(player_scramble)}
                    onclick={session.sender().reform(|_| Input::Scramble(random_seed()))}
                />
            }
            <IconButton
                icon={IconKind::Undo}
                label={t!(player_undo)}
                disabled={!can_undo}
                onclick={session.on_click(Input::Undo)}
            />
            <IconButton
                icon={IconKind::Redo}
                label={t!(player_redo)}
                disabled={!can_redo}
                onclick={session.on_click(Input::Redo)}
            />
            <IconButton
                icon={IconKind::Reset}
                label={t!(player_reset)}
                disabled={!can_reset}
                onclick={session.on_click(Input::Reset)}
            />
            if exercise.is_none_or(|exercise| exercise.allows_hints) {
                <IconButton
                    icon={IconKind::Hint}
                    label={t!(player_hint)}
                    disabled={is_solved}
                    onclick={session.on_click(Input::Hint)}
                />
            }
            if exercise.is_none_or(|exercise| exercise.allows_solver) {
                <div class="split">
                    <IconButton
                        class={classes!(exercise.is_none().then_some("primary"))}
                        icon={IconKind::Solve}
                        label={t!(player_solve)}
                        disabled={is_solved}
                        onclick={session.on_click(Input::Solve)}
                    />
                    <select aria-label={t!(player_solver)} onchange={choose_solver}>
                        for solver in Solver::ALL {
                            <option value={solver.to_string()} selected={solver == chosen_solver}>
                                { solver_name(solver) }
                            </option>
                        }
                    </select>
                </div>
            }
            { props.children.clone() }
        </div>
    }
}

fn solver_name(solver: Solver) -> String {
    match solver {
        Solver::Method => t!(player_solver_method),
        Solver::Fast => t!(player_solver_fast),
        Solver::Optimal => t!(player_solver_optimal),
    }
}
