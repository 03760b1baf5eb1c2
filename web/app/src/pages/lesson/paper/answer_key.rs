use permuzzle_engine::{Board, text};
use permuzzle_messages::t;
use yew::prelude::*;

use super::{question::Question, sheet::Sheet, written_moves::WrittenMoves};
use crate::{
    hooks::{Need, SolutionState},
    pages::lesson::view_props::ViewProps,
};

#[component]
pub fn AnswerKey(ViewProps { route, solutions }: &ViewProps) -> Html {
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
            found={Vec::from_iter(solutions.iter().map(|solution| solution.meets(Need::Moves)))}
        >
            for (index, challenge) in route.lesson.challenges.iter().enumerate() {
                <Question {index} challenge={challenge.clone()}>
                    { answer(&challenge.board, &solutions[index]) }
                </Question>
            }
        </Sheet>
    }
}
