//! Backspin in words that can be checked against a black-and-white sheet, which has no colours:
//! only a symbol on each ball, and a name on each slot.

use permuzzle_engine::{Board, Move, rules::hole, text};
use permuzzle_messages::{Message, and_list, message};
use permuzzle_scene::symbol_character;

/// A position of the pieces that the sheet pictures at `pictured`.
pub(crate) fn position_on_paper(pictured: &Board, position: &Board) -> Message {
    if !position.puzzle().has_colours() {
        return text::position(position);
    }
    let is_changed = |&slot: &usize| position.pieces()[slot] != pictured.pieces()[slot];
    let holds = |slot: usize| {
        let name = Move::Ball(slot).to_string();
        match slot == hole(position.pieces()) {
            true => message!(paper_hole_at, slot = name),
            false => message!(paper_ball_at, symbol = symbol_at(position, slot), slot = name),
        }
    };
    match Vec::from_iter((0..position.pieces().len()).filter(is_changed).map(holds)) {
        changes if changes.is_empty() => message!(paper_as_pictured),
        changes => message!(paper_as_pictured_but, changes = and_list(changes)),
    }
}

/// A ball's move as the answer key writes it, or `None` for any other puzzle's move.
pub fn ball_move_on_paper(board: &Board, mv: Move) -> Option<Message> {
    let Move::Ball(slot) = mv else { return None };
    Some(message!(paper_ball_move, symbol = symbol_at(board, slot), slot = mv.to_string()))
}

fn symbol_at(board: &Board, slot: usize) -> &'static str {
    symbol_character(board.disk_colours().of_ball(board.pieces()[slot]))
}
