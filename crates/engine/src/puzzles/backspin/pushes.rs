//! Following a few balls as others are pushed into the hole.

use alloc::vec::Vec;

use crate::{
    rules::backspin::neighbours,
    values::{Move, shortest_path},
};

/// The slots of some balls that are being followed, and of the hole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Followed<const N: usize> {
    pub balls: [usize; N],
    pub hole: usize,
}

impl<const N: usize> Followed<N> {
    /// Where they are once the ball in `from` has moved into the hole.
    pub fn after_push(self, from: usize) -> Self {
        let balls = self.balls.map(|ball| if ball == from { self.hole } else { ball });
        Self { balls, hole: from }
    }

    pub fn after_pushes(self, slots: &[usize]) -> Self {
        slots.iter().copied().fold(self, Self::after_push)
    }

    /// The fewest pushes, each from a slot that `is_open`, after which `is_goal` holds.
    pub fn shortest_way(
        self,
        is_open: impl Fn(usize) -> bool,
        is_goal: impl Fn(&Self) -> bool,
    ) -> Option<Vec<usize>> {
        let pushes = |&followed: &Self| {
            let open_slots = neighbours(followed.hole).filter(|&from| is_open(from));
            open_slots.map(move |from| (from, followed.after_push(from)))
        };
        shortest_path(self, pushes, is_goal)
    }
}

pub(super) fn moves(slots: Vec<usize>) -> Vec<Move> {
    slots.into_iter().map(Move::Ball).collect()
}
