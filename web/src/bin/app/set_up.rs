//! The dialog for size, goal and a typed position.

use permuzzle_engine::{Board, Goal, Puzzle, words::sentence};
use permuzzle_web::{Icon, field_value, forward, random_seed};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::draft::Draft;

#[derive(PartialEq, Properties)]
pub struct SetUpProps {
    pub board: Board,
    pub on_start: Callback<Board>,
    pub on_close: Callback<()>,
}

/// What a field does to the draft with its new text.
type Edit = Box<dyn Fn(&mut Draft, String)>;

#[component]
pub fn SetUp(SetUpProps { board, on_start, on_close }: &SetUpProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });
    let draft = use_state(|| Draft::of(board));
    let edit = |change: Edit| {
        let draft = draft.clone();
        Callback::from(move |event: Event| {
            let mut edited = (*draft).clone();
            change(&mut edited, field_value(&event));
            draft.set(edited);
        })
    };
    let on_input = |change| edit(change).reform(|event: InputEvent| event.into());

    let sizes = draft.size_fields().into_iter().enumerate().map(|(field, (label, least, most))| {
        let oninput = on_input(Box::new(move |draft, text| draft.resize(field, text, random_seed())));
        html! {
            <label>{ label }
                <input type="number" min={least.to_string()} max={most.to_string()} value={draft.sizes[field].clone()} {oninput} />
            </label>
        }
    });
    let is_listed = matches!(draft.goal, Goal::Listed(_));
    let goals = draft
        .named_goals()
        .iter()
        .map(|goal| html! { <option selected={*goal == draft.goal}>{ goal_name(goal) }</option> });
    let choose_goal = edit(Box::new(|draft, name| {
        let named = draft.named_goals().iter().find(|goal| goal_name(goal) == name);
        draft.goal = named.cloned().unwrap_or(Goal::Listed(Vec::new()));
    }));

    let read = draft.board();
    let (outcome, message) = match read.as_ref().map(Board::verdict) {
        Ok(verdict) => (if verdict.solvable { "possible" } else { "impossible" }, verdict.reason),
        Err(error) => ("trouble", sentence(error)),
    };
    let is_bad = read.is_err();
    // Closing it, rather than removing it, hands the focus back to where it was.
    let close = move |dialog: &NodeRef| {
        dialog.cast::<HtmlDialogElement>().inspect(HtmlDialogElement::close)
    };
    let (submitted, dismissed) = (dialog.clone(), dialog.clone());
    let onsubmit = forward(on_start, move |event: SubmitEvent| {
        event.prevent_default();
        read.clone().ok().inspect(|_| drop(close(&submitted)))
    });
    html! {
        <dialog ref={dialog} aria-labelledby="set-up-title" onclose={on_close.reform(drop)}>
            <form novalidate=true {onsubmit}>
                <h2 id="set-up-title">{ "Set up" }</h2>
                <div class="fields">
                    { for sizes }
                    if draft.named_goals().len() > 1 {
                        <label>{ "Goal" }
                            <select onchange={choose_goal}>{ for goals }<option selected={is_listed}>{ "My own" }</option></select>
                        </label>
                    }
                </div>
                <label>{ "Position" }<small>{ reading_order(board.puzzle()) }</small>
                    <textarea rows="4" spellcheck="false" aria-describedby="set-up-verdict" value={draft.position.clone()}
                        oninput={on_input(Box::new(Draft::type_position))} />
                </label>
                if is_listed {
                    <label>{ "Arrangement to reach" }
                        <textarea rows="2" spellcheck="false" value={draft.listed.clone()}
                            oninput={on_input(Box::new(|draft, text| draft.listed = text))} />
                    </label>
                }
                <p id="set-up-verdict" class={classes!("verdict", outcome)} aria-live="polite">{ message }</p>
                <div class="actions">
                    <button type="button" onclick={edit(Box::new(|draft, _| draft.shuffle(random_seed()))).reform(|event: MouseEvent| event.into())}>
                        { Icon::Scramble.view() }{ "Shuffle" }
                    </button>
                    <button type="button" onclick={move |_| drop(close(&dismissed))}>{ "Close" }</button>
                    <button type="submit" class="primary" aria-disabled={is_bad.then_some("true")}>{ "Start" }</button>
                </div>
            </form>
        </dialog>
    }
}

fn goal_name(goal: &Goal) -> &'static str {
    match goal {
        Goal::Ascending => "In order",
        Goal::Reversed => "Reversed",
        Goal::BlankFirst => "Blank first",
        Goal::Spiral => "Spiral",
        Goal::Listed(_) => "My own",
    }
}

fn reading_order(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Beads(track) if track.is_oval() => {
            "Clockwise, from the first bead on the turntable"
        }
        Puzzle::Beads(_) => "From the start of the track",
        Puzzle::Tiles(_) => "Row by row, with 0 for the blank",
        Puzzle::Stack(stack) => match (stack.shelf, stack.burnt) {
            (false, false) => "Top first; sizes may repeat",
            (false, true) => "Top first, with a minus where the burnt side is up",
            (true, false) => "Left to right; heights may repeat",
            (true, true) => "Left to right, with a minus where the title is upside down",
        },
        Puzzle::Backspin => {
            "Face A, then B, clockwise from the top spoke's rim. 0 is the hole; 1 to 9 are red, yellow, blue, green, orange, white, purple, pink, teal"
        }
    }
}
