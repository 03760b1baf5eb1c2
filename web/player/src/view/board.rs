//! The board's element: pointer events in, in the scene's own coordinates.

use gloo::events::{EventListener, EventListenerOptions};
use permuzzle_scene::{Point, Rect, alt_text};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{Controls, Picture};
use crate::{
    Session, forward,
    game::{Game, Input},
};

/// A pointer that moves fewer pixels than this has tapped.
const SLOP_PIXELS: i32 = 7;

pub(super) fn board(
    game: &Game,
    controls: Controls,
    node: &NodeRef,
    send: &Callback<Input>,
) -> Html {
    let (view, described) = (game.stage().view(), alt_text(game.history.current()));
    let picture = html! { <Picture scene={game.scene()} /> };
    if !controls.is_playable() {
        return html! { <div ref={node} class="board still" role="img" aria-label={described}>{ picture }</div> };
    }
    let on_pointer = |input: fn(&PointerEvent, &Element, Rect) -> Option<Input>| {
        let node = node.clone();
        forward(send, move |event: PointerEvent| {
            input(&event, &node.cast()?, view).filter(|_| event.is_primary())
        })
    };
    let press = on_pointer(|event, element, view| {
        if event.button() != 0 {
            return None;
        }
        // Without capture a drag would end at the board's edge; it can work without it.
        let _ = element.set_pointer_capture(event.pointer_id());
        let (at, beside) =
            (locate(event, element, view, 0), locate(event, element, view, SLOP_PIXELS));
        Some(Input::Press { at, slop: (beside - at).length() })
    });
    let label = format!("{described}. {}", game.stage().keys());
    html! {
        <div
            ref={node}
            class={classes!("board", game.is_over_a_move().then_some("over-move"), game.arranging.then_some("arranging"))}
            role="application"
            aria-label={label}
            tabindex="0"
            onpointerdown={press}
            onpointermove={on_pointer(|event, element, view| Some(Input::PointerMove(locate(event, element, view, 0))))}
            onpointerup={on_pointer(|_, _, _| Some(Input::Release))}
            onpointercancel={on_pointer(|_, _, _| Some(Input::PointerGone))}
            onpointerleave={on_pointer(|_, _, _| Some(Input::PointerGone))}
        >
            { picture }
        </div>
    }
}

/// A finger on something that can be dragged must not scroll the page; any other may. Yew's own
/// touch listeners are passive, and Safari ignores `touch-action` inside SVG.
pub(super) fn listen_to_touches(board: &Element, session: &Session) -> EventListener {
    let (element, session) = (board.clone(), session.clone());
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(board, "touchstart", options, move |event| {
        let (touches, game) = (event.unchecked_ref::<TouchEvent>().touches(), session.game());
        let only = touches.get(0).filter(|_| touches.length() == 1);
        let pixel = only.map(|touch| (touch.client_x(), touch.client_y()));
        if pixel
            .is_some_and(|pixel| game.can_grip(point_under(pixel, &element, game.stage().view())))
        {
            event.prevent_default();
        }
    })
}

/// The point of the scene under the pointer, or `nudge` pixels to its right.
fn locate(event: &PointerEvent, element: &Element, view: Rect, nudge: i32) -> Point {
    point_under((event.client_x() + nudge, event.client_y()), element, view)
}

fn point_under((x, y): (i32, i32), element: &Element, view: Rect) -> Point {
    let frame = element.get_bounding_client_rect();
    let pixel = Point { x: x as f32 - frame.left() as f32, y: y as f32 - frame.top() as f32 };
    view.point_under(pixel, Point { x: frame.width() as f32, y: frame.height() as f32 })
}
