use permuzzle_engine::{Board, Message, Move, notation::write_list, text};
use permuzzle_messages::t;
use yew::prelude::*;

use super::{question::Question, sheet::Sheet};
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
                <p class="solution">{ write_list(moves).replace(',', ", ") }</p>
                if *solution == SolutionState::Impossible {
                    <p>{ text::verdict(board).text() }</p>
                }
                <ol>
                    for sentence in spelled_out(board, moves) {
                        <li>{ sentence.text() }</li>
                    }
                </ol>
            </>
        }
    };
    html! {
        <Sheet
            title={route.lesson.heading()}
            subtitle={t!(paper_answer_key)}
            is_pending={!solutions.iter().all(|solution| solution.meets(Need::Moves))}
        >
            for (index, challenge) in route.lesson.challenges.iter().enumerate() {
                <Question {index} challenge={challenge.clone()}>
                    { answer(&challenge.board, &solutions[index]) }
                </Question>
            }
        </Sheet>
    }
}

/// A sentence for each move of a short solution.
fn spelled_out(start: &Board, moves: &[Move]) -> Vec<Message> {
    const MOST_SPELLED_OUT: usize = 8;
    let mut board = start.clone();
    let mut sentences = Vec::new();
    for &mv in moves.iter().filter(|_| moves.len() <= MOST_SPELLED_OUT) {
        sentences.push(text::move_sentence(&board, mv));
        let _ = board.play(mv);
    }
    sentences
}
