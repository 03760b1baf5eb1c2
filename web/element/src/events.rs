//! The `move` and `solved` events.

use js_sys::Function;
use permuzzle_engine::{Move, Piece};
use permuzzle_player::{Change, PlayedMoves};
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

/// `emit` takes an event's type and detail.
pub fn dispatch(change: &Change, emit: &Function) {
    for PlayedMoves { before, moves } in &change.played {
        let mut board = before.clone();
        for &mv in moves {
            let _ = board.play(mv);
            send(emit, "move", &MoveDetail { r#move: mv.to_string(), position: board.pieces() });
        }
    }
    if let Some(moves) = &change.solution {
        send(emit, "solved", &SolvedDetail { moves: moves.iter().map(Move::to_string).collect() });
    }
}

fn send(emit: &Function, kind: &str, detail: &impl Serialize) {
    let detail = serde_wasm_bindgen::to_value(detail).unwrap_throw();
    let _ = emit.call2(&JsValue::NULL, &kind.into(), &detail);
}
