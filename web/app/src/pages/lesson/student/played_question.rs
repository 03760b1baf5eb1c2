use permuzzle_engine::text;
use permuzzle_lessons::Question;
use permuzzle_player::{
    Controls,
    components::{HistoryButtons, Player},
};
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{
    question_frame::QuestionFrame, question_props::QuestionProps, reply_fields::ReplyFields,
    sequence_field::SequenceField, use_challenge::use_challenge, use_reply::use_reply,
};
use crate::{components::GoalNote, hooks::use_marks};

/// A question whose board can be played, to find the answer on or to give it with.
#[component]
pub fn PlayedQuestion(props: &QuestionProps) -> Html {
    let challenge = &props.challenge;
    let reply = use_reply(props);
    let session = use_challenge(props).session;
    // The moves of a custom puzzle are given in cycles, which name its places.
    let is_custom = challenge.board.puzzle().is_custom();
    use_marks(&session, if is_custom { Marks::SlotNames } else { Marks::None });
    let counts_moves = matches!(challenge.question, Question::FewestMoves | Question::Order { .. });
    let board = html! {
        <div class={classes!("scratch", counts_moves.then_some("counted"))}>
            <Player session={&session} controls={Controls::Board} />
            <HistoryButtons session={&session} />
            <GoalNote board={challenge.board.clone()} />
        </div>
    };
    html! {
        <QuestionFrame question={props.clone()} reply={reply.clone()} {board}>
            if matches!(challenge.question, Question::BuildSequence { .. }) {
                <SequenceField {session} notation={text::reading_moves(&challenge.board)} />
            } else {
                <ReplyFields
                    challenge={challenge.clone()}
                    draft={props.work.draft.clone()}
                    on_draft={reply.set_draft}
                />
            }
        </QuestionFrame>
    }
}
