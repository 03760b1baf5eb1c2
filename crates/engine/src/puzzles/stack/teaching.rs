//! Biggest first: bring it to the top, turn it if it is burnt, and flip it home.

use alloc::{vec, vec::Vec};

use permuzzle_messages::message;

use super::{
    method::place,
    text::{end_selector, piece_name},
};
use crate::{
    puzzles::aim::{Aim, Commitment, MethodStage, Relocation},
    rules::{Board, Stack},
    values::{End, Move},
};

pub(super) fn aim(stack: Stack, board: &Board, commitment: Commitment) -> Aim {
    let end = match commitment {
        Commitment::End(end) => end,
        _ => easiest_end(stack, board),
    };
    let count = board.pieces().len();
    let unsorted = unsorted(board, end);
    let at = |depth: usize| board.pieces()[place(end, depth, count)];
    let wanted = board.target()[place(end, unsorted - 1, count)];
    let depth = (0..unsorted).find(|&depth| at(depth).abs() == wanted.abs()).unwrap_or(0);
    // The flip home turns a burnt piece over, so it has to set out the wrong way up.
    let is_ready = !stack.burnt || (unsorted > 1 && at(0) == -wanted);

    let piece = piece_name(stack, board, wanted);
    let is_by_size = board.target().is_sorted_by_key(|piece| piece.abs()) && end != End::Right;
    let which = end_selector(end);
    let (say, idea) = match depth {
        1.. if is_by_size => (
            message!(teach_stack_fetch_biggest, end = which, piece, is_first = unsorted == count),
            message!(teach_stack_fetch_idea, end = which),
        ),
        1.. => (
            message!(teach_stack_fetch, end = which, piece),
            message!(teach_stack_fetch_idea, end = which),
        ),
        0 if is_ready => (
            message!(teach_stack_deliver, end = which, piece),
            message!(teach_stack_deliver_idea, end = which),
        ),
        0 if unsorted == 1 => {
            (message!(teach_stack_turn_last, piece), message!(teach_stack_turn_last_idea))
        }
        0 => (message!(teach_stack_turn, piece), message!(teach_stack_turn_idea)),
    };
    let destination = if depth == 0 && is_ready { unsorted - 1 } else { 0 };
    let name = match is_by_size {
        true => message!(teach_stack_stage_biggest),
        false => message!(teach_stack_stage_any),
    };
    let flip = Move::Flip(end, depth.max(destination) + 1);
    Aim {
        relocations: vec![Relocation {
            from: place(end, depth, count),
            to: place(end, destination, count),
        }],
        finished: Vec::from_iter((unsorted..count).map(|depth| place(end, depth, count))),
        commitment: Commitment::End(end),
        ..Aim::new(MethodStage::among([Some(name)], 0), say, idea, vec![flip])
    }
}

/// The end with the least left to sort.
fn easiest_end(stack: Stack, board: &Board) -> End {
    stack.ends().iter().copied().min_by_key(|&end| unsorted(board, end)).unwrap_or(End::Top)
}

/// How many pieces, from an end, come before those that are all in place.
fn unsorted(board: &Board, end: End) -> usize {
    let count = board.pieces().len();
    let is_wrong = |&depth: &usize| {
        let place = place(end, depth, count);
        board.pieces()[place] != board.target()[place]
    };
    (0..count).rfind(is_wrong).map_or(0, |depth| depth + 1)
}
