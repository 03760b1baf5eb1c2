//! The spokes' inner balls first, then the rim.

mod rim;
mod spokes;

use alloc::vec::Vec;

use super::Work;
use crate::{
    Move,
    rules::backspin::{Ring, neighbours},
};

pub(super) fn solve(work: &mut Work) {
    spokes::fill(Ring::Centre, work);
    spokes::fill(Ring::Middle, work);
    rim::follow_preferences(work);
    rim::finish_with_swaps(work);
}

/// The slots of some balls that are being followed, and of the hole.
type Followed<const N: usize> = ([usize; N], usize);

/// Each slot that `is_open` whose ball can move, and where the followed balls and the hole then are.
fn pushes<const N: usize>(
    (balls, hole): Followed<N>,
    is_open: impl Fn(usize) -> bool,
) -> impl Iterator<Item = (usize, Followed<N>)> {
    let pushed =
        move |from| (from, (balls.map(|ball| if ball == from { hole } else { ball }), from));
    neighbours(hole).filter(move |&from| is_open(from)).map(pushed)
}

fn moves(slots: Vec<usize>) -> Vec<Move> {
    slots.into_iter().map(Move::Ball).collect()
}
