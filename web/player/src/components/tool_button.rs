//! Each button that acts on a game, wherever it stands: in a row, in the panel or in a menu.

use permuzzle_engine::Solver;
use permuzzle_messages::{Message, message, t};
use yew::prelude::*;

use super::{icon::IconKind, icon_button::IconButton};
use crate::{
    Game, Input, Session, Tool,
    hooks::use_game,
    language::use_language,
    platform::{field_value, random_seed},
};

#[derive(PartialEq, Properties)]
pub struct ToolButtonProps {
    pub session: Session,
    pub tool: Tool,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn ToolButton(&ToolButtonProps { ref session, tool, ref class }: &ToolButtonProps) -> Html {
    let language = use_language();
    let is_on = use_game(session, move |game| is_on(tool, game));
    let is_usable = use_game(session, move |game| is_usable(tool, game));
    let (icon, label) = look(tool, is_on);
    let is_switch = matches!(tool, Tool::Coach | Tool::Teach | Tool::Arrange);
    html! {
        <IconButton
            class={class.clone()}
            {icon}
            label={label.text(language)}
            disabled={!is_usable}
            pressed={is_switch.then_some(is_on)}
            part={(tool == Tool::Teach).then_some("teaching")}
            ignores_double_click={tool == Tool::Teach}
            onclick={session.sender().reform(move |_| input(tool, is_on))}
        />
    }
}

fn is_on(tool: Tool, game: &Game) -> bool {
    match tool {
        Tool::Coach => game.preferences().is_coaching,
        Tool::Teach => game.is_teaching(),
        Tool::Arrange => game.is_arranging(),
        Tool::Play => game.is_replaying(),
        _ => false,
    }
}

fn is_usable(tool: Tool, game: &Game) -> bool {
    match tool {
        Tool::Undo => game.can_undo(),
        Tool::Redo => game.can_redo(),
        Tool::Reset => game.history.at() > 0,
        Tool::Hint | Tool::Teach | Tool::Solve => {
            !game.history.current().is_solved() || is_on(tool, game)
        }
        Tool::StepBack => game.can_step_back(),
        Tool::StepForward => game.can_step_forward(),
        Tool::Scramble | Tool::Coach | Tool::Arrange | Tool::Play => true,
    }
}

fn look(tool: Tool, is_on: bool) -> (IconKind, Message) {
    match tool {
        Tool::Scramble => (IconKind::Scramble, message!(player_scramble)),
        Tool::Undo => (IconKind::Undo, message!(player_undo)),
        Tool::Redo => (IconKind::Redo, message!(player_redo)),
        Tool::Reset => (IconKind::Reset, message!(player_reset)),
        Tool::Hint => (IconKind::Hint, message!(player_hint)),
        Tool::Coach => (IconKind::Coach, message!(player_coach)),
        Tool::Teach => (IconKind::Teach, message!(player_teach)),
        Tool::Solve => (IconKind::Solve, message!(player_solve)),
        Tool::Arrange => (IconKind::Arrange, message!(player_arrange)),
        Tool::StepBack => (IconKind::StepBack, message!(player_step_back)),
        Tool::Play if is_on => (IconKind::Pause, message!(player_pause)),
        Tool::Play => (IconKind::Play, message!(player_play)),
        Tool::StepForward => (IconKind::StepForward, message!(player_step_forward)),
    }
}

fn input(tool: Tool, is_on: bool) -> Input {
    match tool {
        Tool::Scramble => Input::Scramble(random_seed()),
        Tool::Undo => Input::Undo,
        Tool::Redo => Input::Redo,
        Tool::Reset => Input::Reset,
        Tool::Hint => Input::Hint,
        Tool::Coach => Input::Coach(!is_on),
        Tool::Teach => Input::Teach(!is_on),
        Tool::Solve => Input::Solve,
        Tool::Arrange => Input::Arrange(!is_on),
        Tool::StepBack => Input::StepBack,
        Tool::Play if is_on => Input::Pause,
        Tool::Play => Input::Play,
        Tool::StepForward => Input::StepForward,
    }
}

#[derive(PartialEq, Properties)]
pub struct SessionProps {
    pub session: Session,
}

/// Undo, Redo and Reset, for a board that has no other buttons.
#[component]
pub fn HistoryButtons(SessionProps { session }: &SessionProps) -> Html {
    html! {
        <div class="controls">
            for tool in [Tool::Undo, Tool::Redo, Tool::Reset] {
                <ToolButton {session} {tool} />
            }
        </div>
    }
}

/// The choice of the solver that Solve uses.
#[component]
pub fn SolverChoice(SessionProps { session }: &SessionProps) -> Html {
    let language = use_language();
    let chosen = use_game(session, |game| game.solver);
    let onchange = session
        .sender()
        .reform(|event: Event| Input::Solver(field_value(&event).parse().unwrap_or_default()));
    let name = |solver| match solver {
        Solver::Method => t!(language, player_solver_method),
        Solver::Fast => t!(language, player_solver_fast),
        Solver::Optimal => t!(language, player_solver_optimal),
    };
    html! {
        <select aria-label={t!(language, player_solver)} {onchange}>
            for solver in Solver::ALL {
                <option value={solver.to_string()} selected={solver == chosen}>{ name(solver) }</option>
            }
        </select>
    }
}
