use permuzzle_engine::{Board, History, rules::backspin::DiskColours};
use permuzzle_player::{Game, Input, Session};
use yew::prelude::*;

use crate::{
    dialogs::{Purpose, SetUpDialog},
    hooks::{use_made_to_order, use_navigator},
    platform::files::FileText,
    records::Records,
    stores::{Settings, use_records},
};

#[derive(Clone, PartialEq, Properties)]
pub struct GameSetUpProps {
    pub session: Session,
    /// The file that was dropped on the page, if one was.
    pub dropped: Option<FileText>,
    pub on_close: Callback<()>,
}

/// Set up for a puzzle's page. One position replaces the game, and several open as a set.
#[component]
pub fn GameSetUp(GameSetUpProps { session, dropped, on_close }: &GameSetUpProps) -> Html {
    let records = use_records();
    let navigator = use_navigator();
    let open_set = use_made_to_order();
    let board = in_own_colours(board_as_seen(&session.game()), &records);
    let (session, close) = (session.clone(), on_close.clone());
    let on_done = move |games: Vec<History>| {
        close.emit(());
        navigator.set_notice(None);
        let [game] = &games[..] else { return open_set.emit(games) };
        let unchanged = History::new(board_as_seen(&session.game()));
        if *game != unchanged {
            session.send(Input::load(game.clone()));
        }
    };
    html! {
        <SetUpDialog {board} purpose={Purpose::Play} dropped={dropped.clone()} {on_done} {on_close} />
    }
}

/// The board in the colours of the user's own disk, if it has only the usual ones.
fn in_own_colours(board: Board, records: &Records) -> Board {
    match Settings(records).own_disk() {
        Some(own) if board.disk_colours() == DiskColours::default() => board.with_disk_colours(own),
        _ => board,
    }
}

/// The present position. An oval's is listed from the first bead on the turntable.
fn board_as_seen(game: &Game) -> Board {
    let board = game.history.current();
    let mut pieces = board.pieces().to_vec();
    // With only some flips, it matters where the list begins.
    if board.puzzle().is_ring() && board.only().is_empty() {
        pieces.rotate_left(game.resting_pose().notches()[0]);
    }
    let seen = Board::new(board.puzzle().clone(), pieces, board.goal().clone());
    let seen = seen.and_then(|seen| seen.restricted_to(board.only()));
    seen.expect("the pieces are the same").with_disk_colours(board.disk_colours())
}
