use permuzzle_engine::{Board, History, notation::write_position};
use permuzzle_lessons::{Question, Reply};
use permuzzle_messages::t;
use permuzzle_player::{Controls, Input, Session, components::Player, hooks::use_game};
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{question_frame::QuestionFrame, question_props::QuestionProps, use_reply::use_reply};
use crate::components::{Button, GoalNote, Portrait, TextField};

/// A question whose reply is a position, which is arranged by hand or typed.
#[component]
pub fn ArrangedQuestion(props: &QuestionProps) -> Html {
    let challenge = &props.challenge;
    let reply = use_reply(props);
    let session = use_memo((), |()| {
        let draft = if let Some(Reply::Position(pieces)) = &props.work.draft {
            challenge.arranged(pieces)
        } else {
            None
        };
        let session = Session::new(History::new(challenge.board.clone()));
        session.send(Input::Mark(Marks::SlotNames));
        arrange(&session, draft.unwrap_or_else(|| challenge.board.clone()));
        session
    });
    let session = (*session).clone();
    let pieces = use_game(&session, |game| game.history.current().pieces().to_vec());
    use_effect_with(pieces.clone(), {
        let set_draft = reply.set_draft.clone();
        let saved = props.work.reply_to_check(challenge);
        move |pieces| {
            let draft = Reply::Position(pieces.clone());
            if saved.as_ref() != Some(&draft) {
                set_draft.emit(draft);
            }
        }
    });

    // What has been typed stays until the board is changed some other way.
    let typed = use_state(|| None::<(String, Vec<_>)>);
    let on_input = {
        let challenge = challenge.clone();
        let session = session.clone();
        let typed = typed.setter();
        move |text: String| {
            challenge.board_at(&text).into_iter().for_each(|board| arrange(&session, board));
            typed.set(Some((text, session.game().history.current().pieces().to_vec())));
        }
    };
    let text = typed.as_ref().filter(|(_, shown)| *shown == pieces).map(|(text, _)| text.clone());
    let is_unreadable = text.as_ref().is_some_and(|text| challenge.board_at(text).is_none());
    let start_again = {
        let session = session.clone();
        let start = challenge.board.clone();
        move |_| arrange(&session, start.clone())
    };
    let controls = if reply.is_right() { Controls::None } else { Controls::Board };
    let is_prediction = matches!(challenge.question, Question::Predict { .. });
    let board = html! {
        <div class="scratch">
            <Player {session} {controls} />
            if !is_prediction {
                <GoalNote board={challenge.board.clone()} />
            }
        </div>
    };
    let advice = t!(student_arrange_advice, is_burnt = challenge.board.puzzle().is_burnt());
    html! {
        <QuestionFrame question={props.clone()} {reply} {board} {is_unreadable}>
            if is_prediction {
                <figure class="start">
                    <figcaption>{ t!(student_start) }</figcaption>
                    <Portrait board={challenge.board.clone()} />
                </figure>
            }
            <div class="row">
                <TextField
                    label={t!(student_position)}
                    value={text.unwrap_or_else(|| write_position(&pieces))}
                    {on_input}
                    is_notation=true
                />
                <Button disabled={pieces == challenge.board.pieces()} onclick={start_again}>
                    { t!(player_reset) }
                </Button>
            </div>
            <p class={if is_unreadable { "trouble" } else { "small-print" }} aria-live="polite">
                { if is_unreadable { t!(student_position_unreadable) } else { advice } }
            </p>
        </QuestionFrame>
    }
}

fn arrange(session: &Session, board: Board) {
    session.send(Input::load(History::new(board)));
    session.send(Input::Arrange(true));
}
