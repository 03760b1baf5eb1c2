use permuzzle_engine::{Board, Puzzle, registry::toy_of, text};
use permuzzle_lessons::{Challenge, catalog};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::components::Button;

#[derive(PartialEq, Properties)]
pub struct ReadyChallengesProps {
    pub puzzle: Puzzle,
    pub on_choose: Callback<Board>,
}

/// The challenge sets of one toy. Each challenge is named by its minimum.
#[component]
pub fn ReadyChallenges(ReadyChallengesProps { puzzle, on_choose }: &ReadyChallengesProps) -> Html {
    let language = use_language();
    let sets = catalog::sets().into_iter().map(|entry| entry.lesson(language));
    let sets = sets.filter(|set| toy_of(set.challenges[0].board.puzzle()) == toy_of(puzzle));
    let button = |Challenge { board, .. }| {
        let name = match catalog::minimum(&board) {
            Some(known) => text::move_count(board.puzzle(), known.length.found).text(language),
            None => t!(language, minimum_impossible),
        };
        html! { <Button onclick={on_choose.reform(move |_| board.clone())}>{ name }</Button> }
    };
    html! {
        for set in sets {
            <h3>{ set.title }</h3>
            <div class="row">{ for set.challenges.into_iter().map(button) }</div>
        }
    }
}
