use permuzzle_engine::text;
use permuzzle_lessons::{Challenge, KeyEntry, Need, Question};
use permuzzle_messages::{Language, t};
use permuzzle_player::language::use_language;
use yew::prelude::*;

use super::{
    printed_challenge::PrintedChallenge,
    sheet_number::{SheetNumber, sheet_title},
    use_drawn::use_drawn,
    written_moves::WrittenMoves,
};
use crate::{
    components::{Paper, Printable},
    hooks::use_findings,
    pages::lesson::view_props::ViewProps,
    robot::Listing,
};

#[component]
pub fn AnswerKey(ViewProps { open }: &ViewProps) -> Html {
    let language = use_language();
    let drawn = use_drawn(open);
    let keys =
        use_findings((open.lesson.clone(), open.route.sheet), |(lesson, sheet), findings| {
            let key = |challenge: &Challenge| challenge.for_seed(*sheet).key(Need::Moves, findings);
            Vec::from_iter(lesson.challenges.iter().map(key))
        });
    let is_ready = |index: usize| index < drawn.len() && keys[index].is_some();
    let ready = Vec::from_iter((0..keys.len()).map(is_ready));
    html! {
        <Printable {ready} options={html! { <SheetNumber open={open.clone()} /> }}>
            <Paper title={sheet_title(open, language)} subtitle={t!(language, paper_answer_key)}>
                for (index, challenge) in drawn.iter().enumerate() {
                    <PrintedChallenge {index} challenge={challenge.clone()}>
                        if let Some(key) = &keys[index] {
                            { answer(challenge, key, language) }
                        } else {
                            <strong>{ t!(language, minimum_pending) }</strong>
                        }
                    </PrintedChallenge>
                }
            </Paper>
        </Printable>
    }
}

fn answer(challenge: &Challenge, key: &KeyEntry, language: &Language) -> Html {
    let Challenge { board, question, explanation, .. } = challenge;
    let has_verdict =
        *question == Question::Possible || (question.is_solve() && board.is_impossible());
    // A prediction's moves are in its question.
    let has_moves = !key.moves.is_empty() && key.position.is_none();
    html! {
        <>
            if question.takes_answer() {
                <strong dir="auto">{ key.text.text(language) }</strong>
            }
            if has_verdict {
                <p>{ text::verdict(board).text(language) }</p>
            }
            if has_moves {
                <WrittenMoves start={board.clone()} moves={key.moves.clone()} />
            }
            if let Some(robot) = key.robot.clone() {
                <Listing {robot} />
            }
            <p dir="auto">{ explanation }</p>
        </>
    }
}
