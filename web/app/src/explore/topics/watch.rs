use permuzzle_engine::{History, Solver};
use permuzzle_player::{GameRecord, Input, Session};
use yew::prelude::*;

/// An `onclick` that puts a solution on the board and plays it.
pub fn on_watch(session: &Session, game: History) -> Callback<MouseEvent> {
    let session = session.clone();
    Callback::from(move |_| {
        session.send(Input::load(GameRecord::by_solver(game.clone(), Solver::Fast)));
        session.send(Input::Play);
    })
}
