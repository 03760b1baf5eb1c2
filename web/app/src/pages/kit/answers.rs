use std::rc::Rc;

use permuzzle_engine::{Board, notation::write_list, text};
use permuzzle_lessons::SolutionState;
use permuzzle_messages::t;
use permuzzle_player::language::use_language;
use permuzzle_wall::called_out;
use yew::prelude::*;

use crate::components::rich_text;

#[derive(PartialEq, Properties)]
pub(super) struct AnswersProps {
    pub cards: Rc<Vec<Board>>,
    pub solutions: Rc<Vec<SolutionState>>,
}

/// Each card's minimum and a way to reach it, as the solver has just found them.
#[component]
pub(super) fn Answers(AnswersProps { cards, solutions }: &AnswersProps) -> Html {
    let language = use_language();
    let row = |(number, (board, solution)): (usize, (&Board, &SolutionState))| {
        html! {
            <tr>
                <th scope="row">{ number }</th>
                <td><bdi dir="ltr" translate="no">{ called_out(board) }</bdi></td>
                <td>{ solution.summary(board.puzzle()).text(language) }</td>
                <td>
                    if let Some(moves) = solution.moves() {
                        <bdi dir="ltr" translate="no">{ write_list(moves).replace(',', ", ") }</bdi>
                    }
                </td>
            </tr>
        }
    };
    html! {
        <>
            <p>{ rich_text(text::writing_moves(cards[0].puzzle()), language) }</p>
            <table>
                <tr>
                    <th scope="col">{ t!(language, kit_card) }</th>
                    <th scope="col">{ t!(language, set_up_position) }</th>
                    <th scope="col" colspan="2">{ t!(language, kit_answer) }</th>
                </tr>
                { for (1..).zip(cards.iter().zip(solutions.iter())).map(row) }
            </table>
        </>
    }
}
