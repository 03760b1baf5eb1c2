use gloo::events::{EventListener, EventListenerOptions};
use permuzzle_engine::rules::Direction;
use permuzzle_scene::Key;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

use crate::{
    Controls, Input, Session,
    keyboard::{is_composing, key_name},
};

/// Where a key has to be pressed for it to play.
#[derive(Clone, PartialEq)]
pub(crate) enum KeyScope {
    Page,
    Within(NodeRef),
}

/// A context by which a page can switch off single letters, which speech input may press.
#[derive(Clone, Copy, PartialEq)]
pub struct LetterKeys(pub bool);

/// Lets the keyboard play a game, except where the focused control has its own use for a key.
#[hook]
pub(crate) fn use_board_keys(
    session: &Session,
    board: &NodeRef,
    controls: Controls,
    scope: KeyScope,
    offers_hint: bool,
) {
    let board = board.clone();
    let has_hint_key = use_context::<LetterKeys>() != Some(LetterKeys(false)) && offers_hint;
    use_effect_with(
        (session.clone(), controls, scope, has_hint_key),
        move |(session, _, scope, _)| {
            let target = match scope {
                KeyScope::Page => Some(gloo::utils::document_element()),
                KeyScope::Within(node) => node.cast(),
            };
            let listeners = target.map(|target| {
                let clicks =
                    controls.is_playable().then(|| focus_after_click(&target, board.clone()));
                (clicks, listen(&target, board, controls, has_hint_key, session.clone()))
            });
            move || drop(listeners)
        },
    );
}

fn listen(
    target: &Element,
    board: NodeRef,
    controls: Controls,
    has_hint_key: bool,
    session: Session,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, "keydown", options, move |event| {
        let is_arranging = session.game().is_arranging();
        let input_for = |event| input_for(event, controls, has_hint_key, is_arranging);
        let Some(input) = event.dyn_ref().and_then(input_for) else { return };
        // A slide show round the board must not act on the key too.
        event.prevent_default();
        event.stop_propagation();
        if let (Input::Key(_), Some(board)) = (&input, board.cast::<HtmlElement>()) {
            // Enter is likely next, and must not press whichever button was last clicked.
            let _ = board.focus();
        }
        session.send(input);
    })
}

/// Somebody who clicks a button and then presses Enter means to play, and not to press it again.
/// The playback buttons are left with the focus, since those are pressed again and again.
fn focus_after_click(target: &Element, board: NodeRef) -> EventListener {
    EventListener::new(target, "click", move |event| {
        let is_by_pointer = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
        let clicked = event.target_dyn_into::<Element>().filter(|_| is_by_pointer);
        let button = clicked
            .and_then(|at| at.closest(".player button:not(.playback *), .more button").ok()?);
        if let Some(board) = button.and(board.cast::<HtmlElement>()) {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = board.focus_with_options(&options);
        }
    })
}

fn input_for(
    event: &KeyboardEvent,
    controls: Controls,
    has_hint_key: bool,
    is_arranging: bool,
) -> Option<Input> {
    let target: Element = event.target_dyn_into()?;
    let is_within = |selector| matches!(target.closest(selector), Ok(Some(_)));
    let arrow = |direction| Input::Key(Key::Arrow(direction));
    Some(match (key_name(event).as_str(), event.ctrl_key() || event.meta_key()) {
        _ if is_composing(event) => return None,
        _ if event.alt_key() || is_within("input, select, textarea") => return None,
        // A dialog keeps its keys from the page's board, but may have a board of its own.
        _ if is_within("dialog") && !is_within(".board") => return None,
        ("arrowleft", false) if controls == Controls::Player => Input::StepBack,
        ("arrowright", false) if controls == Controls::Player => Input::StepForward,
        _ if !controls.is_playable() => return None,
        ("z", true) if !event.shift_key() => Input::Undo,
        ("z" | "y", true) => Input::Redo,
        ("h", false) if has_hint_key => Input::Hint,
        // With fewer controls there is no button to arrange again with.
        ("escape", false) if is_arranging && controls == Controls::Full => Input::Arrange(false),
        ("arrowup", false) => arrow(Direction::Up),
        ("arrowdown", false) => arrow(Direction::Down),
        ("arrowleft", false) => arrow(Direction::Left),
        ("arrowright", false) => arrow(Direction::Right),
        ("enter" | " ", false) if !is_within("button, a") => Input::Key(Key::Enter),
        _ => return None,
    })
}
