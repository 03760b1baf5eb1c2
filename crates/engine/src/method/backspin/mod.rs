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

/// Where they are once the ball in `from` has moved into the hole.
fn pushed<const N: usize>((balls, hole): Followed<N>, from: usize) -> Followed<N> {
    (balls.map(|ball| if ball == from { hole } else { ball }), from)
}

/// Each slot that `is_open` whose ball can move, and what follows from moving it.
fn pushes<const N: usize>(
    followed: Followed<N>,
    is_open: impl Fn(usize) -> bool,
) -> impl Iterator<Item = (usize, Followed<N>)> {
    neighbours(followed.1)
        .filter(move |&from| is_open(from))
        .map(move |from| (from, pushed(followed, from)))
}

fn moves(slots: Vec<usize>) -> Vec<Move> {
    slots.into_iter().map(Move::Ball).collect()
}
