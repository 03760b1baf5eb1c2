//! The Backspin disk: slots 0 to 17 are face A and 18 to 35 face B, three to an area.

use core::fmt;

use super::{Action, HOLE, IllegalMove, hole};
use crate::Piece;

pub const FACE_SLOTS: usize = 18;
pub const SLOTS: usize = 2 * FACE_SLOTS;
pub(crate) const AREA_SLOTS: usize = 3;

/// The Backspin puzzle, which comes in one size.
#[derive(Clone, Copy)]
pub(crate) struct Disk;

const AREA_COLOURS: [Piece; 12] = [1, 4, 2, 5, 3, 6, 7, 1, 8, 2, 9, 3];
/// Where the hole is in the solved position as it is written.
pub(crate) const HOLE_HOME: usize = 17;

/// How far a slot is from the edge. A ball crosses the disk only within its ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Rim,
    Middle,
    Centre,
}

/// 0 for face A, 1 for face B.
pub fn face(slot: usize) -> usize {
    slot / FACE_SLOTS
}

pub fn area(slot: usize) -> usize {
    slot / 3
}

pub fn is_spoke(slot: usize) -> bool {
    area(slot).is_multiple_of(2)
}

pub fn ring(slot: usize) -> Ring {
    match (is_spoke(slot), slot % 3) {
        (true, 1) => Ring::Middle,
        (true, 2) => Ring::Centre,
        _ => Ring::Rim,
    }
}

/// The colour of the area that a slot is in.
pub fn colour(slot: usize) -> Piece {
    AREA_COLOURS[area(slot)]
}

/// Whether a ball can pass between two slots, once the disk is turned to suit.
pub fn are_joined(a: usize, b: usize) -> bool {
    if face(a) == face(b) { area(a) == area(b) && a.abs_diff(b) == 1 } else { ring(a) == ring(b) }
}

pub fn neighbours(slot: usize) -> impl Iterator<Item = usize> {
    (0..SLOTS).filter(move |&other| are_joined(slot, other))
}

pub(crate) fn solved() -> [Piece; SLOTS] {
    core::array::from_fn(|slot| if slot == HOLE_HOME { HOLE } else { colour(slot) })
}

/// How many balls are outside an area of their colour.
pub(crate) fn misplaced(pieces: &[Piece]) -> usize {
    (0..SLOTS).filter(|&slot| pieces[slot] != HOLE && pieces[slot] != colour(slot)).count()
}

pub(crate) fn action(pieces: &[Piece], from: usize) -> Result<Action, IllegalMove> {
    let to = hole(pieces);
    if from == to {
        return Err(IllegalMove::IsHole);
    }
    if from >= SLOTS || !are_joined(from, to) {
        return Err(IllegalMove::NotBesideHole);
    }
    Ok(Action::Slide { from, to })
}

/// Displays a slot as `A0` to `B17`.
pub struct SlotName(pub usize);

impl fmt::Display for SlotName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if face(self.0) == 0 { 'A' } else { 'B' }, self.0 % FACE_SLOTS)
    }
}
