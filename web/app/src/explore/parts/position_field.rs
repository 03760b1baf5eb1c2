use permuzzle_engine::{Board, Piece};
use permuzzle_messages::Message;
use yew::prelude::*;

use crate::components::{ErrorText, TextField};

#[derive(PartialEq, Properties)]
pub struct PositionFieldProps {
    pub label: AttrValue,
    pub board: Board,
    pub write: Callback<Board, String>,
    pub read: Callback<String, Result<Board, Message>>,
    pub on_board: Callback<Board>,
    /// Buttons to go beside the field.
    pub children: Html,
}

/// A field that shows the board as text, and changes it as soon as what is typed can be read.
#[component]
pub fn PositionField(props: &PositionFieldProps) -> Html {
    let typed = use_state(|| None::<Typed>);
    let written = props.write.emit(props.board.clone());
    // Text that was read stays until something else changes the board, and text that was refused
    // until something else changes its pieces.
    let shown = (*typed).clone().filter(|typed| match &typed.board {
        Ok(board) => props.write.emit(board.clone()) == written,
        Err(_) => typed.pieces_before == props.board.target(),
    });
    let on_input = {
        let pieces_before = props.board.target().to_vec();
        let read = props.read.clone();
        let on_board = props.on_board.clone();
        move |text: String| {
            let board = read.emit(text.clone());
            if let Ok(board) = &board {
                on_board.emit(board.clone());
            }
            typed.set(Some(Typed { text, board, pieces_before: pieces_before.clone() }));
        }
    };
    html! {
        <>
            <div class="row">
                <TextField
                    label={&props.label}
                    value={shown.as_ref().map_or(written, |typed| typed.text.clone())}
                    is_notation=true
                    {on_input}
                />
                { props.children.clone() }
            </div>
            if let Some(error) = shown.and_then(|typed| typed.board.err()) {
                <ErrorText {error} />
            }
        </>
    }
}

#[derive(Clone)]
struct Typed {
    text: String,
    board: Result<Board, Message>,
    pieces_before: Vec<Piece>,
}
