//! The buttons of `controls="full"`, which are all in sight.

use permuzzle_player::{
    Game, Tool,
    components::{SessionProps, SolverChoice, ToolButton},
    hooks::use_game,
};
use yew::prelude::*;

/// The row, from Scramble to Solve. Undo, Redo and Reset come in once the game has a past.
#[component]
pub fn EveryButton(SessionProps { session }: &SessionProps) -> Html {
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
