use permuzzle_engine::{Puzzle, text};
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use yew::prelude::*;

use crate::components::rich_text;

const OWN_POSITIONS: usize = 4;

#[derive(PartialEq, Properties)]
pub(super) struct RecordingSheetProps {
    /// How many cards there are.
    pub cards: usize,
    pub puzzle: Puzzle,
}

/// A row for each card, and some for the positions that a visitor makes.
#[component]
pub(super) fn RecordingSheet(RecordingSheetProps { cards, puzzle }: &RecordingSheetProps) -> Html {
    let language = use_language();
    let headings = |headings: [String; 4]| {
        html! { <tr>for heading in headings { <th scope="col">{ heading }</th> }</tr> }
    };
    let moves = t!(language, wall_moves);
    html! {
        <>
            <p>{ rich_text(text::writing_moves(puzzle), language) }</p>
            <table class="recording">
                { headings([t!(language, kit_card), t!(language, kit_first_try), t!(language, kit_my_best), moves.clone()]) }
                for number in 1..=*cards {
                    <tr><th scope="row">{ number }</th><td /><td /><td /></tr>
                }
            </table>
            <h3>{ t!(language, make_prompt) }</h3>
            <table class="recording">
                { headings([t!(language, set_up_position), t!(language, kit_my_best), t!(language, kit_partners_best), moves]) }
                for _ in 0..OWN_POSITIONS {
                    <tr><td /><td /><td /><td /></tr>
                }
            </table>
        </>
    }
}
