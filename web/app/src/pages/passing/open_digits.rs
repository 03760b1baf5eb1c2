use std::rc::Rc;

use permuzzle_engine::History;
use permuzzle_messages::{message, sentence};
use permuzzle_wall::{Call, Claim, Note};
use yew::prelude::*;

use crate::{
    hooks::use_navigator,
    route::{Notice, PuzzleRoute, Route},
};

#[derive(Clone, PartialEq, Properties)]
pub struct OpenDigitsProps {
    pub digits: Rc<str>,
    pub on_done: Callback<()>,
}

/// Goes to the challenge that some digits stand for, or says what is wrong with them. It shows nothing, and
/// is a component only so that Home can fetch it.
#[component]
pub fn OpenDigits(OpenDigitsProps { digits, on_done }: &OpenDigitsProps) -> Html {
    let navigator = use_navigator();
    let on_done = on_done.clone();
    use_effect_with(digits.clone(), move |digits| {
        match Call::of_digits(digits) {
            Ok(Call { board, note }) => {
                let to_beat =
                    if let Note::Claim(Claim::Count(count)) = note { Some(count) } else { None };
                navigator
                    .go_to(&Route::Puzzle(PuzzleRoute::challenge(History::new(board), to_beat)));
            }
            Err(cause) => {
                let heading = message!(home_no_such_stack);
                navigator.set_notice(Some(Notice::Error { heading, cause: sentence(cause) }));
            }
        }
        on_done.emit(());
    });
    Html::default()
}
