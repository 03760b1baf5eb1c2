//! Largest first: fetch the piece that belongs deepest, then flip it home.

use alloc::vec;

use crate::{
    puzzles::recorder::Recorder,
    rules::Stack,
    values::{End, Move, Piece, Reason},
};

/// A shelf can be filled from either side, so both are tried.
pub(super) fn solve(stack: Stack, recorder: &mut Recorder) {
    let attempts = stack.ends().iter().map(|&end| {
        let mut attempt = recorder.clone();
        fill(stack, end, &mut attempt);
        attempt
    });
    if let Some(best) = attempts.min_by_key(|attempt| attempt.steps.len()) {
        *recorder = best;
    }
}

/// Flips at `end`, filling the places from the far end back.
fn fill(stack: Stack, end: End, recorder: &mut Recorder) {
    let size = recorder.pieces().len();
    let far = if end == End::Right { End::Left } else { End::Right };
    for depth in (0..size).rev() {
        let home = place(end, depth, size);
        let piece = recorder.board.target()[home];
        if recorder.pieces()[home] == piece {
            continue;
        }
        if stack.shelf && depth == size - 1 {
            // Nothing is home yet, so a flip at the far end takes the piece straight there.
            bring_to_end(far, size, piece, true, recorder);
        } else if depth == 0 {
            bring_to_end(end, 1, piece, true, recorder);
        } else {
            bring_to_end(end, depth + 1, if stack.burnt { -piece } else { piece }, false, recorder);
            let reason = Reason::Deliver { piece, place: home };
            recorder.play(reason, vec![place(end, 0, size)], vec![Move::Flip(end, depth + 1)]);
        }
    }
}

/// Leaves `piece`, sign and all, at `end`, taking the easiest one of its size within `reach`.
fn bring_to_end(end: End, reach: usize, piece: Piece, home: bool, recorder: &mut Recorder) {
    let count = recorder.pieces().len();
    let size = piece.abs();
    let outermost = place(end, 0, count);
    let at = |depth: usize| recorder.pieces()[place(end, depth, count)];
    let flips_needed = |&depth: &usize| match depth {
        0 => usize::from(at(0) != piece),
        _ => 1 + usize::from(recorder.board.puzzle().is_burnt() && at(depth) == piece),
    };
    let easiest = (0..reach).filter(|&depth| at(depth).abs() == size).min_by_key(flips_needed);
    if let Some(depth @ 1..) = easiest {
        let arrives = home && flips_needed(&depth) == 1;
        let reason = if arrives {
            Reason::Deliver { piece, place: outermost }
        } else {
            Reason::Fetch { size, end }
        };
        recorder.play(reason, vec![place(end, depth, count)], vec![Move::Flip(end, depth + 1)]);
    }
    if recorder.pieces()[outermost] != piece {
        recorder.play(Reason::TurnOver { size, home }, vec![outermost], vec![Move::Flip(end, 1)]);
    }
}

/// The place that is `depth` in from an end.
pub(super) fn place(end: End, depth: usize, size: usize) -> usize {
    if end == End::Right { size - 1 - depth } else { depth }
}
