//! Following a few balls as others are pushed into the hole.

use alloc::vec::Vec;

use crate::{Move, rules::backspin::neighbours};

/// The slots of some balls that are being followed, and of the hole.
pub(super) type Followed<const N: usize> = ([usize; N], usize);

/// Where they are once the ball in `from` has moved into the hole.
pub(super) fn pushed<const N: usize>((balls, hole): Followed<N>, from: usize) -> Followed<N> {
    (balls.map(|ball| if ball == from { hole } else { ball }), from)
}

/// Each slot that `is_open` whose ball can move, and what follows from moving it.
pub(super) fn pushes<const N: usize>(
    followed: Followed<N>,
    is_open: impl Fn(usize) -> bool,
) -> impl Iterator<Item = (usize, Followed<N>)> {
    neighbours(followed.1)
        .filter(move |&from| is_open(from))
        .map(move |from| (from, pushed(followed, from)))
}

pub(super) fn moves(slots: Vec<usize>) -> Vec<Move> {
    slots.into_iter().map(Move::Ball).collect()
}
