//! The board's element: pointer events in, in the scene's own coordinates.

use permuzzle_scene::{Point, Rect, alt_text};
use web_sys::Element;
use yew::prelude::*;

use super::Picture;
use crate::{
    forward,
    game::{Game, Input},
};

/// A pointer that moves fewer pixels than this has tapped.
const SLOP_PIXELS: f32 = 7.0;

pub(super) fn board(game: &Game, node: &NodeRef, send: &Callback<Input>) -> Html {
    let view = game.stage().view();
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
            (locate(event, element, view, 0.0), locate(event, element, view, SLOP_PIXELS));
        Some(Input::Press { at, slop: (beside - at).length() })
    });
    let label = format!("{}. {}", alt_text(game.history.current()), game.stage().keys());
    html! {
        <div
            ref={node}
            class={classes!("board", game.is_over_a_move().then_some("over-move"), game.arranging.then_some("arranging"))}
            role="application"
            aria-label={label}
            tabindex="0"
            onpointerdown={press}
            onpointermove={on_pointer(|event, element, view| Some(Input::PointerMove(locate(event, element, view, 0.0))))}
            onpointerup={on_pointer(|_, _, _| Some(Input::Release))}
            onpointercancel={on_pointer(|_, _, _| Some(Input::PointerGone))}
            onpointerleave={on_pointer(|_, _, _| Some(Input::PointerGone))}
        >
            <Picture scene={game.scene()} />
        </div>
    }
}

/// The point of the scene under the pointer, or `nudge` pixels to its right.
fn locate(event: &PointerEvent, element: &Element, view: Rect, nudge: f32) -> Point {
    let frame = element.get_bounding_client_rect();
    let pixel = Point {
        x: event.client_x() as f32 - frame.left() as f32 + nudge,
        y: event.client_y() as f32 - frame.top() as f32,
    };
    view.point_under(pixel, Point { x: frame.width() as f32, y: frame.height() as f32 })
}
