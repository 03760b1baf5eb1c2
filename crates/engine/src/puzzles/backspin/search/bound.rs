//! The moves that each colour needs if no other ball is ever in its way.
//!
//! Give every slot a height, so that a move changes a ball's height by one. A colour then needs at
//! least as many moves as its balls' total height is above their total at the goal. Any such scale
//! gives a true bound. A colour's own slots lie along a path, from its arc to the centre of its
//! spoke, and eight scales cover every way to go up or down at each step of it. The best of the
//! eight equals the cheapest matching of the balls to the slots.

use alloc::vec::Vec;
use core::array;

use crate::rules::backspin::{AREA_SLOTS, SLOTS, area, colour, face, is_spoke, ring};

/// The nine colours, and the hole as 0.
pub(super) const COLOURS: usize = 10;
/// A place is a slot, or [anywhere on the rim](rim_of) of a face.
pub(super) const PLACES: usize = SLOTS + 2;
const SCALES: usize = 8;

/// The place that stands for whichever of a face's rim slots suits a ball best, except the outer
/// slot of its own spoke.
pub(super) fn rim_of(face: usize) -> usize {
    SLOTS + face
}

/// The moves that take a lone ball from a place to a slot. An arc's slots count as one.
#[inline]
pub(super) fn distance(ball: u8, from: usize, to: usize) -> i8 {
    let depth = |slot| ring(slot) as i8;
    if let Some(rim) = from.checked_sub(SLOTS) {
        let is_own_spoke = is_spoke(to) && colour(to) == i16::from(ball);
        return depth(to) + if rim != face(to) { 1 } else { 2 * i8::from(is_own_spoke) };
    }
    let crossings = if face(from) != face(to) { 1 } else { 2 * i8::from(area(from) != area(to)) };
    (depth(from) - depth(to)).abs() + crossings
}

/// For each colour and place, its height on each scale.
#[derive(Clone)]
pub(super) struct Heights([[[i8; SCALES]; PLACES]; COLOURS]);

/// For each colour, how far its balls' total height is above the goal's, on each scale.
#[derive(Clone, Copy)]
pub(super) struct Excess([[i8; SCALES]; COLOURS]);

impl Heights {
    pub fn new() -> Self {
        Self(array::from_fn(|ball| {
            let homes = Vec::from_iter((0..SLOTS).filter(|&slot| colour(slot) as usize == ball));
            let height = |place, scale| {
                let by_way_of =
                    |&home: &usize| home_height(home, scale) + distance(ball as u8, place, home);
                homes.iter().map(by_way_of).min().unwrap_or(0)
            };
            array::from_fn(|place| array::from_fn(|scale| height(place, scale)))
        }))
    }

    /// Arcs are at height 0, so the slot that the hole ends in adds nothing to the goal's total.
    #[inline]
    pub fn excess(&self, balls: &[u8; SLOTS]) -> Excess {
        let mut excess = [[0; SCALES]; COLOURS];
        for (slot, &ball) in balls.iter().enumerate() {
            let [ball, wanted] = [usize::from(ball), colour(slot) as usize];
            for (total, height) in excess[ball].iter_mut().zip(self.0[ball][slot]) {
                *total += height;
            }
            for (total, height) in excess[wanted].iter_mut().zip(self.0[wanted][slot]) {
                *total -= height;
            }
        }
        Excess(excess)
    }

    /// How the bound changes if a ball goes from one place to another.
    #[inline(always)]
    pub fn change(&self, excess: &Excess, ball: u8, from: usize, to: usize) -> i8 {
        highest(self.excess_after(excess, ball, from, to)) - highest(excess.0[usize::from(ball)])
    }

    #[inline(always)]
    pub fn shift(&self, excess: &mut Excess, ball: u8, from: usize, to: usize) {
        excess.0[usize::from(ball)] = self.excess_after(excess, ball, from, to);
    }

    #[inline(always)]
    fn excess_after(&self, excess: &Excess, ball: u8, from: usize, to: usize) -> [i8; SCALES] {
        let heights = &self.0[usize::from(ball)];
        let mut after = excess.0[usize::from(ball)];
        for ((after, to), from) in after.iter_mut().zip(heights[to]).zip(heights[from]) {
            *after += to - from;
        }
        after
    }
}

impl Excess {
    /// A lower bound on the distance, which is 0 only at the goal.
    pub fn bound(&self) -> usize {
        self.0.into_iter().map(highest).sum::<i8>() as usize
    }
}

/// Each bit of the scale's number says whether one step along the spoke goes up or down.
fn home_height(home: usize, scale: usize) -> i8 {
    let steps = if is_spoke(home) { 1 + home % AREA_SLOTS } else { 0 };
    (0..steps).map(|step| if scale >> step & 1 == 1 { 1 } else { -1 }).sum()
}

#[inline(always)]
fn highest(heights: [i8; SCALES]) -> i8 {
    heights.into_iter().fold(i8::MIN, i8::max)
}
