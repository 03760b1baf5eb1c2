//! The position after some moves. A wrong one is compared with the slips that people make.

use permuzzle_engine::{Board, Move, Piece, text};
use permuzzle_messages::{Message, message, sentences};

use super::{Mark, boards::rotations};

pub(super) fn mark(start: &Board, moves: &[Move], guess: &Board) -> Mark {
    let guess_follows = |moves: &[Move]| {
        start.after(moves).is_some_and(|end| rotations(guess).any(|pieces| pieces == end.pieces()))
    };
    if guess_follows(moves) {
        return Mark::plainly_right();
    }
    let backwards = Vec::from_iter(moves.iter().rev().copied());
    Mark::wrong(match (0..moves.len()).rfind(|&count| guess_follows(&moves[..count])) {
        Some(0) => message!(feedback_predict_unmoved),
        Some(count) => message!(feedback_predict_stopped, count, all = moves.len()),
        None if guess_follows(&backwards) => message!(feedback_predict_backwards),
        None => how_near(start, moves, guess),
    })
}

fn how_near(start: &Board, moves: &[Move], guess: &Board) -> Message {
    let Some(end) = start.after(moves) else { return sentences([]) };
    let sizes = |board: &Board| Vec::from_iter(board.pieces().iter().map(|piece| piece.abs()));
    if sizes(guess) == sizes(&end) {
        return message!(feedback_predict_sides);
    }
    let in_place =
        |pieces: Vec<Piece>| pieces.iter().zip(end.pieces()).filter(|(a, b)| a == b).count();
    let count = rotations(guess).map(in_place).max().unwrap_or(0);
    let near = message!(feedback_predict_near, count, all = end.pieces().len());
    let after_one = start.after(&moves[..1]).filter(|_| moves.len() > 1);
    let lead =
        after_one.map(|board| message!(feedback_predict_first, position = text::position(&board)));
    sentences([near].into_iter().chain(lead))
}
