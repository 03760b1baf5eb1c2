//! The order of preference by which Backspin's rim is solved.

use alloc::vec::Vec;

use crate::{
    rules::backspin::{SLOTS, colour, face, is_rim},
    values::{Piece, hole},
};

/// Whether the centre and middle slots of every spoke have their balls.
pub fn inner_balls_are_home(pieces: &[Piece]) -> bool {
    (0..SLOTS).all(|slot| is_rim(slot) || pieces[slot] == colour(slot))
}

/// Each rim slot across the disk from the hole, with how good it is to push its ball through: from
/// 1, the best, to 5. The list is empty unless the hole is in the rim.
pub fn choices(pieces: &[Piece]) -> Vec<(usize, u8)> {
    let hole = hole(pieces);
    let is_across = |&slot: &usize| is_rim(hole) && is_rim(slot) && face(slot) != face(hole);
    (0..SLOTS).filter(is_across).map(|slot| (slot, preference(pieces, hole, slot))).collect()
}

fn preference(pieces: &[Piece], hole: usize, slot: usize) -> u8 {
    let ball = pieces[slot];
    let wanted_on_its_side = || {
        (0..SLOTS).any(|other| {
            face(other) == face(slot) && colour(other) == ball && pieces[other] != ball
        })
    };
    match (ball == colour(hole), ball == colour(slot)) {
        (true, false) => 1,
        (false, false) if wanted_on_its_side() => 2,
        (true, true) => 3,
        (false, false) => 4,
        (false, true) => 5,
    }
}
