//! The general method's steps in words.

use permuzzle_messages::{Message, and_list, message, sentences};

use crate::{
    rules::Board,
    values::{Reason, Step, write_list},
};

pub(crate) fn step(step: &Step, board: &Board) -> Option<Message> {
    const MOST_LISTED: usize = 24;
    let named = |pieces: &[_]| and_list(board.names_of(pieces));
    let with_moves = |sentence: Message| {
        let moves = write_list(&step.moves).replace(',', " ");
        let listed = (step.moves.len() <= MOST_LISTED).then(|| message!(general_moves, moves));
        sentences([sentence].into_iter().chain(listed))
    };
    Some(match step.reason {
        Reason::PrepareCycles => with_moves(message!(general_prepare)),
        Reason::PlacePiece { piece, place } => {
            message!(general_place, piece = board.name_of(piece), place = place + 1)
        }
        Reason::SetUpCycle { ref pieces } => message!(general_set_up, pieces = named(pieces)),
        Reason::Cycle { pieces } | Reason::CycleBack { pieces } => {
            let [first, second, third] = pieces.map(|piece| board.name_of(piece));
            let is_backwards = matches!(step.reason, Reason::CycleBack { .. });
            with_moves(message!(general_cycle, is_backwards, first, second, third))
        }
        Reason::UndoSetUp { ref placed } => message!(general_undo, pieces = named(placed)),
        Reason::Searched if step.moves.len() > 1 => message!(general_play_all),
        _ => return None,
    })
}
