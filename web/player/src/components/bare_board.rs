use yew::prelude::*;

use super::{announcer::Announcer, board_view::BoardView, tool_button::SessionProps};
use crate::{
    Controls,
    hooks::{KeyScope, use_board_keys},
};

/// A board that takes touches and keys, with no status and no buttons.
#[component]
pub fn BareBoard(SessionProps { session }: &SessionProps) -> Html {
    let board = use_node_ref();
    use_board_keys(session, &board, Controls::Board, KeyScope::Within(board.clone()), false);
    html! {
        <>
            <BoardView {session} node={board} is_playable=true />
            <Announcer {session} />
        </>
    }
}
