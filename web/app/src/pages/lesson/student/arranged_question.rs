use permuzzle_engine::{Board, History, Piece, notation::write_position};
use permuzzle_lessons::{Question, Reply};
use permuzzle_messages::{Message, sentence, t};
use permuzzle_player::{
    Controls, Input, Session, components::Player, hooks::use_game, language::use_language,
};
use permuzzle_scene::Marks;
use yew::prelude::*;

use super::{
    field_note::FieldNote, question_frame::QuestionFrame, question_props::QuestionProps,
    use_reply::use_reply,
};
use crate::components::{Button, GoalNote, TextField, Thumbnail};

/// What has been typed, and the position on the board once it had been. The text stays in its field
/// until the board is changed some other way.
struct EnteredPosition {
    text: String,
    pieces: Vec<Piece>,
    error: Option<Message>,
}

/// A question whose reply is a position, which is arranged by hand or typed.
#[component]
pub fn ArrangedQuestion(props: &QuestionProps) -> Html {
    let language = use_language();
    let challenge = &props.challenge;
    let reply = use_reply(props);
    let session = use_memo((), |()| {
        let draft = match &props.work.draft {
            Some(Reply::Position(pieces)) => challenge.arranged(pieces),
            _ => None,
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

    let typed = use_state(|| None::<EnteredPosition>);
    let on_input = {
        let challenge = challenge.clone();
        let session = session.clone();
        let typed = typed.setter();
        move |text: String| {
            let error = challenge.board_at(&text).map(|board| arrange(&session, board)).err();
            let pieces = session.game().history.current().pieces().to_vec();
            typed.set(Some(EnteredPosition { text, pieces, error: error.map(sentence) }));
        }
    };
    let typed = typed.as_ref().filter(|typed| typed.pieces == pieces);
    let value = typed.map_or_else(|| write_position(&pieces), |typed| typed.text.clone());
    let error = typed.and_then(|typed| typed.error.clone());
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
    let advice =
        t!(language, student_arrange_advice, is_burnt = challenge.board.puzzle().is_burnt());
    html! {
        <QuestionFrame question={props.clone()} {reply} {board} is_unreadable={error.is_some()}>
            if is_prediction {
                <Thumbnail caption={t!(language, student_start)} board={challenge.board.clone()} />
            }
            <div class="row">
                <TextField
                    label={t!(language, student_position)}
                    {value}
                    {on_input}
                    is_notation=true
                />
                <Button disabled={pieces == challenge.board.pieces()} onclick={start_again}>
                    { t!(language, player_reset) }
                </Button>
            </div>
            <FieldNote {advice} {error} />
        </QuestionFrame>
    }
}

fn arrange(session: &Session, board: Board) {
    session.send(Input::load(History::new(board)));
    session.send(Input::Arrange(true));
}
