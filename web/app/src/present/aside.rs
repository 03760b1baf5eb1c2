//! A position that is called out in the middle of a presentation.

use permuzzle_engine::{Board, text};
use permuzzle_lessons::Challenge;
use permuzzle_messages::{Message, sentence, t};
use permuzzle_player::language::use_language;
use permuzzle_wall::{Call, Inquiry, Subject};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{game_slide::GameSlide, slide::Slide, slide_frame::SlideProps};
use crate::components::{Dialog, ErrorText, TextField};

#[derive(PartialEq, Properties)]
pub(super) struct PositionDialogProps {
    pub typed: String,
    pub on_input: Callback<String>,
    /// What the slide has.
    pub challenge: Challenge,
    pub on_board: Callback<Board>,
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn PositionDialog(props: &PositionDialogProps) -> Html {
    let language = use_language();
    let error = use_state(|| None);
    let onsubmit = {
        let (error, challenge) = (error.setter(), props.challenge.clone());
        let (on_board, on_close) = (props.on_board.clone(), props.on_close.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            // The last digit may be newer than the last render.
            let field =
                event.target_unchecked_into::<Element>().query_selector("input").ok().flatten();
            let typed =
                field.map(|it| it.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default();
            match read(&typed, &challenge) {
                Ok(board) => {
                    on_close.emit(());
                    on_board.emit(board);
                }
                Err(cause) => error.set(Some(sentence(cause))),
            }
        }
    };
    html! {
        <Dialog class="calling" title={t!(language, present_position_title)} on_close={&props.on_close}>
            <form novalidate=true autocomplete="off" {onsubmit}>
                <TextField
                    label={t!(language, set_up_position)}
                    value={props.typed.clone()}
                    on_input={&props.on_input}
                    is_notation=true
                    autofocus=true
                />
                if let Some(error) = (*error).clone() {
                    <ErrorText {error} />
                }
                <button type="submit" class="primary">{ t!(language, present_show_position) }</button>
            </form>
        </Dialog>
    }
}

/// A position of the slide's puzzle, at another size if there is one that fits. A slide with no board
/// takes digits as Home does.
fn read(typed: &str, challenge: &Challenge) -> Result<Board, Message> {
    if !challenge.shows_board() {
        return Call::of_digits(typed).map(|call| call.board);
    }
    let like = challenge.played_board();
    Call::read(typed, &like).map(|call| call.board).or_else(|error| {
        let sizes = Subject::new(&like, Inquiry::default()).sizes();
        sizes
            .iter()
            .find_map(|size| size.adopt(&Call::read(typed, &size.goal).ok()?.board))
            .ok_or(error)
    })
}

#[derive(PartialEq, Properties)]
pub(super) struct AsideProps {
    pub board: Board,
    /// The slide that it interrupts.
    pub from: SlideProps,
    pub on_close: Callback<()>,
}

/// The position as a board to solve. It reveals no more than the slide could.
#[component]
pub(super) fn Aside(AsideProps { board, from, on_close }: &AsideProps) -> Html {
    // A pasted link may be of any puzzle.
    permuzzle_scene::link_custom_drawing();
    let language = use_language();
    let slide = Slide {
        heading: text::position(board).text(language),
        goes_with_paper: from.slide.goes_with_paper,
        ..Slide::new(board.clone().into(), 0, 1, language)
    };
    // Help with the slide's own position counts as help on the slide.
    let on_help =
        if board == from.slide.game.start() { from.on_help.clone() } else { Callback::noop() };
    html! { <GameSlide {slide} revealable={from.revealable} {on_help} {on_close} /> }
}
