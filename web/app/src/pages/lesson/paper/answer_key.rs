use permuzzle_engine::{Board, text};
use permuzzle_messages::t;
use yew::prelude::*;

use super::{question::Question, sheet::Sheet, use_drawn::use_drawn, written_moves::WrittenMoves};
use crate::{
    hooks::{Need, SolutionState},
    pages::lesson::view_props::ViewProps,
};

#[component]
pub fn AnswerKey(ViewProps { route, solutions }: &ViewProps) -> Html {
    let drawn = use_drawn(&route.lesson);
    let is_ready = |index: usize| index < drawn.len() && solutions[index].meets(Need::Moves);
    let ready = Vec::from_iter((0..solutions.len()).map(is_ready));
    let answer = |board: &Board, solution: &SolutionState| {
        let moves = solution.moves().unwrap_or_default();
        html! {
            <>
                <strong>{ solution.summary(board.puzzle()).text() }</strong>
                if *solution == SolutionState::Impossible {
                    <p>{ text::verdict(board).text() }</p>
                }
                <WrittenMoves start={board.clone()} moves={moves.to_vec()} />
            </>
        }
    };
    html! {
        <Sheet
            title={route.lesson.heading()}
            subtitle={t!(paper_answer_key)}
            {ready}
        >
            for (index, challenge) in drawn.iter().enumerate() {
                <Question {index} challenge={challenge.clone()}>
                    { answer(&challenge.board, &solutions[index]) }
                </Question>
            }
        </Sheet>
    }
}
