use gloo::events::{EventListener, EventListenerOptions};
use permuzzle_engine::rules::Direction;
use permuzzle_scene::Key;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::{Controls, Input, Session, platform::is_composing};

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
            let listener = target
                .map(|target| listen(&target, board, controls, has_hint_key, session.sender()));
            move || drop(listener)
        },
    );
}

fn listen(
    target: &Element,
    board: NodeRef,
    controls: Controls,
    has_hint_key: bool,
    send: Callback<Input>,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, "keydown", options, move |event| {
        let Some(input) =
            event.dyn_ref().and_then(|event| input_for(event, controls, has_hint_key))
        else {
            return;
        };
        // A slide show round the board must not act on the key too.
        event.prevent_default();
        event.stop_propagation();
        if let (Input::Key(_), Some(board)) = (&input, board.cast::<HtmlElement>()) {
            // Enter is likely next, and must not press whichever button was last clicked.
            let _ = board.focus();
        }
        send.emit(input);
    })
}

fn input_for(event: &KeyboardEvent, controls: Controls, has_hint_key: bool) -> Option<Input> {
    let target: Element = event.target_dyn_into()?;
    let is_within = |selector| matches!(target.closest(selector), Ok(Some(_)));
    let arrow = |direction| Input::Key(Key::Arrow(direction));
    Some(match (event.key().as_str(), event.ctrl_key() || event.meta_key()) {
        _ if is_composing(event) => return None,
        _ if event.alt_key() || is_within("input, select, textarea, dialog") => return None,
        ("ArrowLeft", false) if controls == Controls::Player => Input::StepBack,
        ("ArrowRight", false) if controls == Controls::Player => Input::StepForward,
        _ if !controls.is_playable() => return None,
        ("z" | "Z", true) if !event.shift_key() => Input::Undo,
        ("z" | "Z" | "y" | "Y", true) => Input::Redo,
        ("h" | "H", false) if has_hint_key => Input::Hint,
        ("ArrowUp", false) => arrow(Direction::Up),
        ("ArrowDown", false) => arrow(Direction::Down),
        ("ArrowLeft", false) => arrow(Direction::Left),
        ("ArrowRight", false) => arrow(Direction::Right),
        ("Enter" | " ", false) if !is_within("button, a") => Input::Key(Key::Enter),
        _ => return None,
    })
}
