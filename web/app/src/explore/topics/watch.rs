use permuzzle_engine::History;
use permuzzle_player::{Input, Session};
use yew::prelude::*;

/// An `onclick` that puts a game on the board and plays its moves.
pub fn on_watch(session: &Session, game: History) -> Callback<MouseEvent> {
    let session = session.clone();
    Callback::from(move |_| {
        session.send(Input::Load(game.clone().into()));
        session.send(Input::Play);
    })
}
