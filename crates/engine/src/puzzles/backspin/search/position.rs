//! A position as search sees it.
//!
//! An arc's three slots have the same neighbours across the disk, and the same colour. So the order
//! of its balls never matters, and a move within an arc is never needed. Every other move changes
//! the hole's face or its ring, so all solutions without those have lengths of one parity.

use alloc::vec::Vec;

use crate::{
    rules::backspin::{AREA_SLOTS, SLOTS, area, is_spoke, neighbours},
    values::Piece,
};

pub(super) type Balls = [u8; SLOTS];

pub(super) fn balls_of(pieces: &[Piece]) -> Balls {
    core::array::from_fn(|slot| pieces[slot] as u8)
}

/// For each slot of the hole, the slots that it is worth taking a ball from.
pub(super) fn useful_neighbours() -> Vec<Vec<usize>> {
    let is_useful = |hole: usize, from: usize| is_spoke(hole) || area(from) != area(hole);
    (0..SLOTS)
        .map(|hole| neighbours(hole).filter(|&from| is_useful(hole, from)).collect())
        .collect()
}

/// The balls as decimal digits, with each arc's in ascending order.
pub(super) fn key(balls: &Balls) -> u128 {
    let mut balls = *balls;
    for arc in balls.chunks_exact_mut(AREA_SLOTS).skip(1).step_by(2) {
        arc.sort_unstable();
    }
    let decimal = |face: &[u8]| face.iter().fold(0, |number, &ball| number * 10 + u64::from(ball));
    let (face_a, face_b) = balls.split_at(SLOTS / 2);
    u128::from(decimal(face_a)) << 64 | u128::from(decimal(face_b))
}
