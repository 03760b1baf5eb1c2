//! What a game tells the script: the `move` and `solved` events, and the step that it is on.

use std::{cell::Cell, rc::Rc};

use js_sys::Function;
use permuzzle_engine::{Piece, notation::Switches};
use permuzzle_player::{Change, PlayedMoves, Session, Subscription};
use serde::Serialize;
use wasm_bindgen::{JsValue, UnwrapThrowExt};

#[derive(Serialize)]
struct MoveDetail<'a> {
    r#move: String,
    position: &'a [Piece],
}

#[derive(Serialize)]
struct SolvedDetail {
    moves: Vec<String>,
}

pub fn subscribe(
    session: &Session,
    switches: Rc<Cell<Switches>>,
    emit: Function,
    on_step: Function,
) -> Subscription {
    let told_step = Cell::new(None);
    session.subscribe(move |change| {
        if told_step.replace(change.author_step) != change.author_step {
            let _ = on_step.call1(&JsValue::NULL, &change.author_step.into());
        }
        dispatch(change, switches.get(), &emit);
    })
}

fn dispatch(change: &Change, switches: Switches, emit: &Function) {
    for PlayedMoves { before, moves } in &change.played {
        let mut board = before.clone();
        for &mv in moves {
            let _ = board.play(mv);
            send(
                emit,
                "move",
                &MoveDetail { r#move: switches.write(mv), position: board.pieces() },
            );
        }
    }
    if let Some(moves) = &change.solution {
        let moves = moves.iter().map(|&mv| switches.write(mv)).collect();
        send(emit, "solved", &SolvedDetail { moves });
    }
}

fn send(emit: &Function, kind: &str, detail: &impl Serialize) {
    let detail = serde_wasm_bindgen::to_value(detail).unwrap_throw();
    let _ = emit.call2(&JsValue::NULL, &kind.into(), &detail);
}
