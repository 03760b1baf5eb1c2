//! Largest first: fetch the piece that belongs deepest, then flip it home.

use alloc::vec;

use super::Work;
use crate::{
    Move, Piece, Reason,
    rules::{End, Stack},
};

/// A shelf can be filled from either side, so both are tried.
pub(super) fn solve(stack: Stack, work: &mut Work) {
    let attempts = stack.ends().iter().map(|&end| {
        let mut attempt = work.clone();
        fill(stack, end, &mut attempt);
        attempt
    });
    if let Some(best) = attempts.min_by_key(|attempt| attempt.steps.len()) {
        *work = best;
    }
}

/// Flips at `end`, filling the places from the far end back.
fn fill(stack: Stack, end: End, work: &mut Work) {
    let size = work.pieces().len();
    let far = if end == End::Right { End::Left } else { End::Right };
    for depth in (0..size).rev() {
        let home = place(end, depth, size);
        let piece = work.board.target()[home];
        if work.pieces()[home] == piece {
            continue;
        }
        if stack.shelf && depth == size - 1 {
            // Nothing is home yet, so a flip at the far end takes the piece straight there.
            bring_to_end(far, size, piece, true, work);
        } else if depth == 0 {
            bring_to_end(end, 1, piece, true, work);
        } else {
            bring_to_end(end, depth + 1, if stack.burnt { -piece } else { piece }, false, work);
            let reason = Reason::Deliver { piece, place: home };
            work.play(reason, vec![place(end, 0, size)], vec![Move::Flip(end, depth + 1)]);
        }
    }
}

/// Leaves `piece`, sign and all, at `end`, taking the handiest one of its size within `reach`.
fn bring_to_end(end: End, reach: usize, piece: Piece, home: bool, work: &mut Work) {
    let (count, size) = (work.pieces().len(), piece.abs());
    let outermost = place(end, 0, count);
    let at = |depth: usize| work.pieces()[place(end, depth, count)];
    let flips_needed = |&depth: &usize| match depth {
        0 => usize::from(at(0) != piece),
        _ => 1 + usize::from(work.board.puzzle().is_burnt() && at(depth) == piece),
    };
    let handiest = (0..reach).filter(|&depth| at(depth).abs() == size).min_by_key(flips_needed);
    if let Some(depth @ 1..) = handiest {
        let arrives = home && flips_needed(&depth) == 1;
        let reason = if arrives {
            Reason::Deliver { piece, place: outermost }
        } else {
            Reason::Fetch { size, end }
        };
        work.play(reason, vec![place(end, depth, count)], vec![Move::Flip(end, depth + 1)]);
    }
    if work.pieces()[outermost] != piece {
        work.play(Reason::TurnOver { size, home }, vec![outermost], vec![Move::Flip(end, 1)]);
    }
}

/// The place that is `depth` in from an end.
fn place(end: End, depth: usize, size: usize) -> usize {
    if end == End::Right { size - 1 - depth } else { depth }
}
