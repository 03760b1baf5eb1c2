use permuzzle_engine::Board;
use permuzzle_messages::{Message, message, sentence, t};
use permuzzle_player::language::use_language;
use permuzzle_wall::{Call, Claim, Inquiry, Note, Subject, read_count, read_way};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::use_wall::Enter;
use crate::{
    components::{Button, ErrorText},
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

/// The text boxes. A form that does without one reads it as empty.
#[derive(Default)]
struct Fields {
    position: NodeRef,
    count: NodeRef,
    moves: NodeRef,
}

/// The fields of one entry. They are emptied once it is on the wall, and left to be mended if it is refused.
/// The browser holds their text, since on a slow machine the next call may be typed before the next render.
#[component]
pub fn EntryForm(EntryFormProps { subject, board, enter, children }: &EntryFormProps) -> Html {
    let language = use_language();
    let error = use_keyed_state::<_, Option<Message>>(subject.clone());
    let fields = use_memo((), |()| Fields::default());
    let submit = Callback::from({
        let (error, fields, enter) = (error.clone(), fields.clone(), enter.clone());
        let (goal, board) = (subject.goal.clone(), board.clone());
        move |claim: Option<Claim>| {
            if board.is_some() || text_of(&fields.position).is_some() {
                let call = fields.call(board.as_ref(), &goal, claim);
                error.set(call.and_then(|call| enter.emit(call)).err());
                if error.get().is_some() {
                    return select_focused_text();
                }
                fields.clear();
            }
            fields.position.cast::<HtmlElement>().iter().for_each(|field| _ = field.focus());
        }
    });
    let field = |node: &NodeRef, class: &'static str, label: String| {
        html! {
            <label class={classes!("field", class)}>
                { label }
                <input
                    type="text"
                    ref={node}
                    dir="ltr"
                    spellcheck="false"
                    autocapitalize="none"
                    inputmode={(class == "count").then_some("numeric")}
                />
            </label>
        }
    };
    let claim = |claim, label: String| {
        html! { <Button onclick={submit.reform(move |_| Some(claim))}>{ label }</Button> }
    };
    let onsubmit = submit.reform(|event: SubmitEvent| {
        event.prevent_default();
        None
    });
    html! {
        <form class="entry" novalidate=true autocomplete="off" {onsubmit}>
            <div class="row">
                if board.is_none() {
                    { field(&fields.position, "position", t!(language, set_up_position)) }
                }
                if subject.inquiry == Inquiry::FewestMoves {
                    { field(&fields.count, "count", t!(language, wall_count)) }
                }
                { field(&fields.moves, "way", t!(language, wall_moves)) }
                <button type="submit" class="primary">{ t!(language, wall_add) }</button>
                if subject.inquiry == Inquiry::CanItBeDone {
                    { claim(Claim::Done, t!(language, wall_done)) }
                    { claim(Claim::Stuck, t!(language, wall_stuck)) }
                }
                { children.clone() }
            </div>
            if let Some(error) = error.get() {
                <ErrorText error={sentence(error)} />
            }
        </form>
    }
}

/// Lets the next call replace one that was refused, and not run on from it.
fn select_focused_text() {
    let focused = gloo::utils::document().active_element();
    focused
        .iter()
        .filter_map(JsCast::dyn_ref::<HtmlInputElement>)
        .for_each(HtmlInputElement::select);
}

/// What a box holds, unless it is blank.
fn text_of(field: &NodeRef) -> Option<String> {
    Some(field.cast::<HtmlInputElement>()?.value()).filter(|text| !text.trim().is_empty())
}

impl Fields {
    fn clear(&self) {
        let all = [&self.position, &self.count, &self.moves].into_iter();
        all.filter_map(NodeRef::cast::<HtmlInputElement>).for_each(|field| field.set_value(""));
    }

    /// Moves say more than a count, and a count says more than a button's claim.
    fn call(
        &self,
        board: Option<&Board>,
        goal: &Board,
        claim: Option<Claim>,
    ) -> Result<Call, Message> {
        let Call { board, mut note } = match board {
            Some(board) => Call { board: board.clone(), note: Note::Found },
            None => Call::read(&text_of(&self.position).unwrap_or_default(), goal)?,
        };
        if let Some(count) = text_of(&self.count) {
            note = read_count(&count)?;
        }
        if let Some(moves) = text_of(&self.moves) {
            let moves = read_way(&moves, &board)?;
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
    field.dyn_ref::<HtmlElement>()?.focus().ok()
}
