use permuzzle_engine::text;
use permuzzle_messages::t;
use web_sys::Element;
use yew::prelude::*;

use super::moving_picture::MovingPicture;
use crate::{
    Game, Input, Session,
    hooks::{use_board_size, use_game, use_touch_guard},
    language::use_language,
    platform::scene_point,
};

/// A pointer that moves fewer pixels than this has tapped.
const TAP_PIXELS: i32 = 7;

#[derive(PartialEq, Properties)]
pub(super) struct BoardViewProps {
    pub session: Session,
    pub node: NodeRef,
    pub is_playable: bool,
}

/// The picture of a game, which passes pointer events on in the scene's own coordinates.
#[component]
pub(super) fn BoardView(BoardViewProps { session, node, is_playable }: &BoardViewProps) -> Html {
    let language = use_language();
    let board = use_game(session, |game| game.history.current().clone());
    let is_over_a_move = use_game(session, Game::is_over_a_move);
    let is_arranging = use_game(session, |game| game.is_arranging());
    use_effect_with((session.clone(), *is_playable), |(session, is_playable)| {
        session.send(Input::Playable(*is_playable));
    });
    use_board_size(session, node);
    use_touch_guard(session, node, *is_playable);

    let description = text::board(&board);
    let picture = html! { <MovingPicture {session} /> };
    if !is_playable {
        return html! {
            <div ref={node} class="board still" role="img" aria-label={description.text(language)}>
                { picture }
            </div>
        };
    }

    let on_pointer = |input_for: fn(&PointerEvent, &Element, &Game) -> Option<Input>| {
        let session = session.clone();
        let node = node.clone();
        Callback::from(move |event: PointerEvent| {
            let element = node.cast().filter(|_| event.is_primary());
            let input = element.and_then(|element| input_for(&event, &element, &session.game()));
            if let Some(input) = input {
                session.send(input);
            }
        })
    };
    let keys = session.game().stage().keys();
    html! {
        <div
            ref={node}
            class={classes!(
                "board",
                is_over_a_move.then_some("over-move"),
                is_arranging.then_some("arranging"),
            )}
            role="application"
            aria-label={t!(language, player_board_label, description, keys)}
            tabindex="0"
            onpointerdown={on_pointer(press)}
            onpointermove={on_pointer(pointer_move)}
            onpointerup={on_pointer(|_, _, _| Some(Input::Release))}
            onpointercancel={on_pointer(|_, _, _| Some(Input::PointerGone))}
            onpointerleave={on_pointer(|_, _, _| Some(Input::PointerGone))}
        >
            { picture }
        </div>
    }
}

fn press(event: &PointerEvent, element: &Element, game: &Game) -> Option<Input> {
    if event.button() != 0 {
        return None;
    }
    // Without capture a drag ends at the board's edge, which is no reason to refuse it.
    let _ = element.set_pointer_capture(event.pointer_id());
    let view = game.stage().view();
    let at = scene_point(element, view, event.client_x(), event.client_y());
    let beside = scene_point(element, view, event.client_x() + TAP_PIXELS, event.client_y());
    Some(Input::Press { at, tap_radius: (beside - at).length() })
}

fn pointer_move(event: &PointerEvent, element: &Element, game: &Game) -> Option<Input> {
    let view = game.stage().view();
    Some(Input::PointerMove(scene_point(element, view, event.client_x(), event.client_y())))
}
