use permuzzle_engine::{Board, History};
use permuzzle_player::{Input, Session, components::BareBoard};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ArrangerProps {
    pub board: Board,
    pub on_change: Callback<Board>,
}

/// The position, with pieces that can be swapped and turned over by hand.
#[component]
pub fn Arranger(ArrangerProps { board, on_change }: &ArrangerProps) -> Html {
    let session = (*use_memo((), |()| Session::new(History::new(board.clone())))).clone();
    let on_change = on_change.clone();
    use_effect_with((session.clone(), board.clone()), |(session, board)| {
        if session.game().history.current() != board {
            session.send(Input::Begin(Box::new(History::new(board.clone()).into())));
        }
        if !session.game().is_arranging() {
            session.send(Input::Arrange(true));
        }
        let arranged = session.clone();
        let subscription = session.subscribe(move |change| {
            if change.is_another_game {
                let board = arranged.game().history.current().clone();
                on_change.emit(board);
            }
        });
        move || drop(subscription)
    });
    html! { <div class="toy-picture"><BareBoard {session} /></div> }
}
