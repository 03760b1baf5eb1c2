use permuzzle_courses::SetPuzzle;
use permuzzle_engine::{History, text};
use permuzzle_messages::t;
use permuzzle_player::{
    Exercise,
    ending::{StarRow, Stars},
    language::use_language,
};
use yew::prelude::*;

use super::next_step::NextStep;
use crate::{
    pages::starred::{StarredPuzzle, use_kept_game},
    route::Stop,
    stores::{Slot, use_stored},
};

#[derive(PartialEq, Properties)]
pub(super) struct PuzzleViewProps {
    pub stop: Stop,
    pub puzzle: &'static SetPuzzle,
    pub slot: Slot,
    pub menu: Html,
}

/// A puzzle on a path.
#[component]
pub(super) fn PuzzleView(
    &PuzzleViewProps { stop, puzzle, ref slot, ref menu }: &PuzzleViewProps,
) -> Html {
    let language = use_language();
    let session = use_kept_game(slot, || History::new(puzzle.board()).into());
    let stars = use_stored({
        let slot = slot.clone();
        move |_| slot.stars()
    });
    // Where one might be impossible, a minimum would say that this is not it.
    let is_in_doubt = puzzle.may_claim && (stars == Stars::None || puzzle.best.is_none());
    let task = match puzzle.best.filter(|_| !is_in_doubt) {
        Some(best) => {
            let moves = text::move_count(
                session.game().history.start().puzzle(),
                Stars::most_for_all(best),
            );
            t!(language, path_for_three_stars, moves)
        }
        None => t!(language, student_prompt_or_impossible),
    };
    let next = html! { <NextStep {stop} /> };
    let slot = slot.clone();
    html! {
        <StarredPuzzle
            {session}
            exercise={Exercise { allows_solver: true, ..Exercise::with_hints() }}
            best={puzzle.best}
            may_claim={is_in_doubt}
            on_earned={move |earned| slot.award(earned)}
            brief={html! { <p><StarRow {stars} />{ " " }{ task }</p> }}
            next={next.clone()}
            menu={menu.clone()}
        >
            if stars > Stars::None { { next } }
        </StarredPuzzle>
    }
}
