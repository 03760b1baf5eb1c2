use permuzzle_engine::{
    History, Move,
    notation::{Switches, read_sequence, write_list},
};
use permuzzle_messages::{Message, sentence, t};
use permuzzle_player::{Input, Session, hooks::use_history, language::use_language};
use yew::prelude::*;

use super::field_note::FieldNote;
use crate::components::TextField;

#[derive(PartialEq, Properties)]
pub struct SequenceFieldProps {
    pub session: Session,
    /// How this puzzle's moves are written.
    pub notation: Message,
}

/// What has been typed, and the moves that were on the board once it had been.
struct EnteredMoves {
    text: String,
    moves: Vec<Move>,
    error: Option<Message>,
}

/// The moves on a board as text. Typing plays them, and playing rewrites them.
#[component]
pub fn SequenceField(SequenceFieldProps { session, notation }: &SequenceFieldProps) -> Html {
    let language = use_language();
    let history = use_history(session);
    let typed = use_state(|| None::<EnteredMoves>);
    let played = &history.moves()[..history.at()];
    let on_input = {
        let session = session.clone();
        let typed = typed.setter();
        move |text: String| {
            let error = play_from_start(&session, &text).err();
            let game = session.game();
            typed.set(Some(EnteredMoves {
                text,
                moves: game.history.moves()[..game.history.at()].into(),
                error,
            }));
        }
    };
    let typed = typed.as_ref().filter(|typed| typed.moves == played);
    let value =
        typed.map_or_else(|| write_list(played).replace(',', " "), |typed| typed.text.clone());
    let error = typed.and_then(|typed| typed.error.clone());
    html! {
        <>
            <TextField label={t!(language, student_sequence)} {value} {on_input} is_notation=true />
            <FieldNote
                advice={t!(language, student_sequence_advice, notation = notation.clone())}
                {error}
            />
        </>
    }
}

fn play_from_start(session: &Session, text: &str) -> Result<(), Message> {
    let start = session.game().history.start().clone();
    let mut game = History::new(start.clone());
    let moves = read_sequence(&start, text, &mut Vec::new(), Switches::default());
    moves.and_then(|moves| game.plan(&moves)).map_err(|error| sentence(error.message()))?;
    game.seek(game.moves().len());
    session.send(Input::CatchUp(game.into()));
    Ok(())
}
