//! The row of buttons under a board: all of them for the element, and a few for the app.

use yew::prelude::*;

use super::tool_button::{SessionProps, SolverChoice, ToolButton};
use crate::{Exercise, Game, Session, Tool, hooks::use_game};

/// The element's row, from Scramble to Solve. Undo, Redo and Reset come in once the game has a past.
#[component]
pub(super) fn EveryButton(SessionProps { session }: &SessionProps) -> Html {
    let can_undo = use_game(session, Game::can_undo);
    let can_redo = use_game(session, Game::can_redo);
    let has_moves = use_game(session, |game| !game.history.moves().is_empty());
    html! {
        <div class="controls every">
            <ToolButton {session} tool={Tool::Scramble} />
            if has_moves || can_undo || can_redo {
                <ToolButton {session} tool={Tool::Undo} class="history" />
            }
            if has_moves || can_redo {
                <ToolButton {session} tool={Tool::Redo} class="history" />
            }
            if has_moves {
                <ToolButton {session} tool={Tool::Reset} class="history" />
            }
            <ToolButton {session} tool={Tool::Teach} class="teach" />
            <ToolButton {session} tool={Tool::Hint} class="suggested" />
            <div class="split">
                <ToolButton {session} tool={Tool::Solve} />
                <SolverChoice {session} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FewButtonsProps {
    pub session: Session,
    pub exercise: Option<Exercise>,
    /// More buttons for the end of the row.
    pub children: Html,
}

/// The app's row. It has one way to be helped, and a wide screen adds Redo and Solve.
#[component]
pub(super) fn FewButtons(
    FewButtonsProps { session, exercise, children }: &FewButtonsProps,
) -> Html {
    let is_teaching = use_game(session, Game::is_teaching);
    let is_watching = use_game(session, Game::is_watching);
    let allows = |tool: Tool| tool.is_allowed(exercise.as_ref());
    let help = Tool::first_help(exercise.as_ref(), is_teaching);
    html! {
        <div class="controls few">
            if allows(Tool::Scramble) {
                <ToolButton {session} tool={Tool::Scramble} />
            }
            // While moves are watched, Step back does what Undo does.
            <ToolButton {session} tool={Tool::Undo} class={classes!(is_watching.then_some("wide-only"))} />
            <ToolButton {session} tool={Tool::Redo} class="wide-only" />
            <ToolButton {session} tool={Tool::Reset} />
            if let Some(tool) = help {
                <ToolButton {session} {tool} class="suggested" />
            }
            if allows(Tool::Solve) && help != Some(Tool::Solve) {
                <ToolButton {session} tool={Tool::Solve} class="wide-only" />
            }
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct FurtherHelpProps {
    pub session: Session,
    pub exercise: Option<Exercise>,
}

/// The help that lies beyond a hint, which is offered under it.
#[component]
pub(super) fn FurtherHelp(FurtherHelpProps { session, exercise }: &FurtherHelpProps) -> Html {
    let allowed = Tool::FURTHER_HELP.into_iter().filter(|tool| tool.is_allowed(exercise.as_ref()));
    let class = |tool| classes!("quiet", (tool == Tool::Solve).then_some("narrow-only"));
    html! {
        <div class="transport further">
            for tool in allowed {
                <ToolButton {session} {tool} class={class(tool)} />
            }
        </div>
    }
}
