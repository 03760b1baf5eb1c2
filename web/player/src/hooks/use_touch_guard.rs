use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{Session, platform::scene_point};

/// Keeps a finger on something that can be dragged from scrolling the page. Yew's own touch
/// listeners are passive, and Safari ignores `touch-action` inside SVG.
#[hook]
pub(crate) fn use_touch_guard(session: &Session, board: &NodeRef, is_playable: bool) {
    use_effect_with((session.clone(), board.clone(), is_playable), move |(session, board, _)| {
        let board = board.cast().filter(|_| is_playable);
        let listener = board.map(|board| listen(board, session.clone()));
        move || drop(listener)
    });
}

fn listen(board: Element, session: Session) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&board.clone(), "touchstart", options, move |event| {
        let touches = event.unchecked_ref::<TouchEvent>().touches();
        let Some(touch) = touches.get(0).filter(|_| touches.length() == 1) else { return };
        let game = session.game();
        let at = scene_point(&board, game.stage().view(), touch.client_x(), touch.client_y());
        if game.can_drag_from(at) {
            event.prevent_default();
        }
    })
}
