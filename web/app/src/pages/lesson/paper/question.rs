use permuzzle_engine::{Puzzle, text};
use permuzzle_lessons::Challenge;
use permuzzle_messages::t;
use permuzzle_scene::Scene;
use yew::prelude::*;

use crate::components::Portrait;

/// In a larger stack the printed numerals are too small to read.
const MOST_LEGIBLE: usize = 12;

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    /// From 0.
    pub index: usize,
    pub challenge: Challenge,
    /// The answer, or room for it.
    pub children: Html,
}

/// One challenge on paper.
#[component]
pub fn Question(QuestionProps { index, challenge, children }: &QuestionProps) -> Html {
    let Challenge { board, prompt } = challenge;
    let is_a_stack = matches!(board.puzzle(), Puzzle::Stack(_));
    html! {
        <section class={classes!(Scene::still(board).is_wide().then_some("wide"))}>
            <div>
                <h3>
                    <b>{ t!(paper_number, number = index + 1) }{ " " }</b>
                    <span dir="auto">{ prompt }</span>
                </h3>
                if is_a_stack && board.pieces().len() > MOST_LEGIBLE {
                    <p class="note">{ text::board(board).text() }</p>
                }
                <p class="note">{ text::goal_on_paper(board).text() }</p>
            </div>
            <Portrait board={board.clone()} for_print=true />
            <div>{ children.clone() }</div>
        </section>
    }
}
