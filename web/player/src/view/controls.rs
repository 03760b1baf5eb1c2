//! The buttons round the board.

use permuzzle_engine::Solver;
use yew::prelude::*;

use super::{Exercise, Icon, goal::GoalCard};
use crate::{
    field_value, forward,
    game::{Game, Input},
    random_seed,
};

/// An unusable button keeps the focus, which a disabled one would drop.
pub fn button(
    class: &'static str,
    icon: Icon,
    name: &'static str,
    usable: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" {class} title={name} aria-disabled={(!usable).then_some("true")} onclick={usable.then_some(onclick)}>
            { icon.view() }<span>{ name }</span>
        </button>
    }
}

pub(super) fn sending(send: &Callback<Input>, input: Input) -> Callback<MouseEvent> {
    send.reform(move |_| input.clone())
}

pub(super) fn switch(
    icon: Icon,
    name: &'static str,
    on: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! {
        <button type="button" class="quiet" title={name} aria-pressed={on.to_string()} {onclick}>
            { icon.view() }<span>{ name }</span>
        </button>
    }
}

pub(super) fn status(game: &Game) -> Html {
    let solved = game.is_solved();
    html! {
        <p role="status" class={classes!("status", solved.then_some("solved"))}>
            { for solved.then(|| Icon::Done.view()) }{ game.status() }
        </p>
    }
}

/// The move count, with the goal and the two modes beside it.
pub(super) fn status_bar(game: &Game, exercise: Option<&Exercise>, send: &Callback<Input>) -> Html {
    let coaching = game.adviser.coaching;
    html! {
        <div class="status-bar">
            { status(game) }
            <GoalCard board={game.history.start().clone()} />
            <div class="modes">
                { for exercise.is_none_or(|exercise| exercise.coach).then(|| switch(Icon::Coach, "Coach", coaching, sending(send, Input::Coach(!coaching)))) }
                { for exercise.is_none().then(|| switch(Icon::Arrange, "Arrange", game.arranging, sending(send, Input::Arrange(!game.arranging)))) }
            </div>
        </div>
    }
}

/// A button for each sequence that the player has named.
pub(super) fn named_moves(game: &Game, send: &Callback<Input>) -> Html {
    let buttons = game.history.definitions.iter().enumerate().map(|(index, definition)| {
        let onclick = sending(send, Input::Named(index));
        html! { <button type="button" title={definition.source.clone()} {onclick}>{ definition.name.clone() }</button> }
    });
    html! {
        if !game.history.definitions.is_empty() {
            <div class="named" role="group" aria-label="Named moves">{ for buttons }</div>
        }
    }
}

pub(super) fn main_row(game: &Game, exercise: Option<&Exercise>, send: &Callback<Input>) -> Html {
    let history = &game.history;
    let (begun, unsolved) = (history.at() > 0, !history.current().is_solved());
    let solvers = Solver::ALL.map(|solver| {
        let name = match solver {
            Solver::Method => "Step by step",
            Solver::Fast => "Fast",
            Solver::Optimal => "Shortest",
        };
        html! { <option value={solver.to_string()} selected={solver == game.solver}>{ name }</option> }
    });
    let choose = forward(send, |event: Event| field_value(&event).parse().ok().map(Input::Solver));
    let scramble = send.reform(|_| Input::Scramble(random_seed()));
    let solve = html! {
        <div class="split">
            { button(if exercise.is_none() { "primary" } else { "" }, Icon::Solve, "Solve", unsolved, sending(send, Input::Solve)) }
            <select aria-label="Solver" onchange={choose}>{ for solvers }</select>
        </div>
    };
    let buttons = [
        exercise.is_none().then(|| button("", Icon::Scramble, "Scramble", true, scramble)),
        Some(button("", Icon::Undo, "Undo", begun, sending(send, Input::Undo))),
        Some(button(
            "",
            Icon::Redo,
            "Redo",
            !history.ahead().is_empty(),
            sending(send, Input::Redo),
        )),
        Some(button("", Icon::Reset, "Reset", begun, sending(send, Input::Reset))),
        exercise
            .is_none_or(|exercise| exercise.hints)
            .then(|| button("", Icon::Hint, "Hint", unsolved, sending(send, Input::Hint))),
        exercise.is_none_or(|exercise| exercise.solver).then_some(solve),
        exercise.map(|exercise| exercise.buttons.clone()),
    ];
    html! { <div class="controls">{ Html::from_iter(buttons.map(Option::unwrap_or_default)) }</div> }
}
