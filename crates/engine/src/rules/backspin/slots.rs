//! Where each slot of the disk is, and which slots are joined.

use crate::values::{FACE_SLOTS, HOLE, Piece};

/// The slots on both faces.
pub const SLOTS: usize = 2 * FACE_SLOTS;
pub(crate) const AREA_SLOTS: usize = 3;

pub(crate) const AREA_COLOURS: [Piece; 12] = [1, 4, 2, 5, 3, 6, 7, 1, 8, 2, 9, 3];
/// Where the hole is in the solved position as it is written.
pub(crate) const HOLE_HOME: usize = 17;

/// How far a slot is from the edge. A ball crosses the disk only within its ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    /// A slot of an arc, or the outermost of a spoke.
    Rim,
    /// The second slot of a spoke.
    Middle,
    /// The innermost slot of a spoke.
    Centre,
}

/// 0 for face A, 1 for face B.
pub fn face(slot: usize) -> usize {
    slot / FACE_SLOTS
}

/// The number, from 0 to 11, of the spoke or arc that a slot is in.
pub fn area(slot: usize) -> usize {
    slot / AREA_SLOTS
}

/// Whether a slot is in a spoke. If not, it is in an arc.
pub fn is_spoke(slot: usize) -> bool {
    area(slot).is_multiple_of(2)
}

/// How far a slot is from the edge.
pub fn ring(slot: usize) -> Ring {
    match (is_spoke(slot), slot % AREA_SLOTS) {
        (true, 1) => Ring::Middle,
        (true, 2) => Ring::Centre,
        _ => Ring::Rim,
    }
}

pub(crate) fn is_rim(slot: usize) -> bool {
    ring(slot) == Ring::Rim
}

/// The colour of the area that a slot is in.
pub fn colour(slot: usize) -> Piece {
    AREA_COLOURS[area(slot)]
}

/// Whether a ball can pass between two slots, once the disk is turned to suit.
pub fn are_joined(a: usize, b: usize) -> bool {
    if face(a) == face(b) { area(a) == area(b) && a.abs_diff(b) == 1 } else { ring(a) == ring(b) }
}

/// Every slot that is [joined](are_joined) to this one.
///
/// ```
/// use permuzzle_engine::rules::backspin::{SlotName, neighbours};
///
/// let names = Vec::from_iter(neighbours(2).map(|slot| SlotName(slot).to_string()));
/// assert_eq!(names, ["A1", "B2", "B8", "B14"]);
/// ```
pub fn neighbours(slot: usize) -> impl Iterator<Item = usize> {
    (0..SLOTS).filter(move |&other| are_joined(slot, other))
}

/// How many balls are outside an area of their colour.
pub(crate) fn misplaced(pieces: &[Piece]) -> usize {
    (0..SLOTS).filter(|&slot| pieces[slot] != HOLE && pieces[slot] != colour(slot)).count()
}
