use permuzzle_engine::Board;
use permuzzle_messages::{Message, message, sentence, t};
use permuzzle_player::language::use_language;
use permuzzle_wall::{Call, Claim, Inquiry, Note, Subject, read_count, read_way};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_wall::Enter;
use crate::{
    components::{Button, ErrorText, TextField},
    hooks::use_keyed_state,
};

#[derive(PartialEq, Properties)]
pub struct EntryFormProps {
    pub subject: Subject,
    /// The position, unless it is to be typed.
    #[prop_or_default]
    pub board: Option<Board>,
    pub enter: Enter,
    /// More buttons for the row.
    #[prop_or_default]
    pub children: Html,
}

#[derive(Clone, Default)]
struct Typed {
    position: String,
    count: String,
    moves: String,
    /// Why it was refused, as a clause.
    error: Option<Message>,
}

/// The fields of one entry. They are emptied once it is on the wall, and left to be mended if it is refused.
#[component]
pub fn EntryForm(EntryFormProps { subject, board, enter, children }: &EntryFormProps) -> Html {
    let language = use_language();
    let state = use_keyed_state::<_, Typed>(subject.clone());
    let form = use_node_ref();
    let submit = Callback::from({
        let (state, form, enter) = (state.clone(), form.clone(), enter.clone());
        let (goal, board) = (subject.goal.clone(), board.clone());
        move |claim: Option<Claim>| {
            let typed = state.get();
            if board.is_some() || !typed.position.trim().is_empty() {
                let entered =
                    typed.call(board.as_ref(), &goal, claim).and_then(|it| enter.emit(it));
                state.set(
                    entered
                        .map_or_else(|it| Typed { error: Some(it), ..typed }, |_| Typed::default()),
                );
            }
            if board.is_none() {
                focus_first_field(&form);
            }
        }
    });
    let field = |label: String, part: fn(&mut Typed) -> &mut String, is_number: bool| {
        let value = part(&mut state.get()).clone();
        let state = state.clone();
        let on_input = move |text| {
            let mut typed = Typed { error: None, ..state.get() };
            *part(&mut typed) = text;
            state.set(typed);
        };
        html! { <TextField {label} {value} {on_input} is_notation=true {is_number} /> }
    };
    let claim = |claim, label: String| {
        html! { <Button onclick={submit.reform(move |_| Some(claim))}>{ label }</Button> }
    };
    let onsubmit = submit.reform(|event: SubmitEvent| {
        event.prevent_default();
        None
    });
    html! {
        <form class="entry" ref={form} novalidate=true autocomplete="off" {onsubmit}>
            <div class="row">
                if board.is_none() {
                    <div class="position">{ field(t!(language, set_up_position), |it| &mut it.position, false) }</div>
                }
                if subject.inquiry == Inquiry::FewestMoves {
                    <div class="count">{ field(t!(language, wall_count), |it| &mut it.count, true) }</div>
                }
                <div>{ field(t!(language, wall_moves), |it| &mut it.moves, false) }</div>
                <button type="submit" class="primary">{ t!(language, wall_add) }</button>
                if subject.inquiry == Inquiry::CanItBeDone {
                    { claim(Claim::Done, t!(language, wall_done)) }
                    { claim(Claim::Stuck, t!(language, wall_stuck)) }
                }
                { children.clone() }
            </div>
            if let Some(error) = state.get().error {
                <ErrorText error={sentence(error)} />
            }
        </form>
    }
}

impl Typed {
    /// Moves say more than a count, and a count says more than a button's claim.
    fn call(
        &self,
        board: Option<&Board>,
        goal: &Board,
        claim: Option<Claim>,
    ) -> Result<Call, Message> {
        let Call { board, mut note } = match board {
            Some(board) => Call { board: board.clone(), note: Note::Found },
            None => Call::read(&self.position, goal)?,
        };
        if !self.count.trim().is_empty() {
            note = read_count(&self.count)?;
        }
        if !self.moves.trim().is_empty() {
            let moves = read_way(&self.moves, &board)?;
            if let Note::Claim(Claim::Count(count)) = note
                && count != moves.len()
            {
                return Err(message!(wall_count_differs, count, length = moves.len()));
            }
            note = Note::Moves(moves);
        }
        let note = claim.filter(|_| note == Note::Found).map_or(note, Note::Claim);
        Ok(Call { board, note })
    }
}

pub(super) fn focus_first_field(within: &NodeRef) -> Option<()> {
    let field = within.cast::<HtmlElement>()?.query_selector(".entry input").ok()??;
    wasm_bindgen::JsCast::dyn_ref::<HtmlElement>(&field)?.focus().ok()
}
