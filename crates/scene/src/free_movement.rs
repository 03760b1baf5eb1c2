//! Sliding the beads and turning the disk, which are shown but are not moves.

use libm::roundf;
use permuzzle_engine::{
    Board,
    rules::{
        Track,
        backspin::{self, FACE_SLOTS, SLOTS, area, face, is_spoke},
        hole,
    },
};

use crate::geometry::short_way;

/// What moves for free, in places: which bead is first on the turntable, or how far each face of
/// the disk is turned. It is fractional only while it moves.
pub type Turn = [f32; 2];

/// A [`Turn`] at rest, in whole places and less than once round.
pub type Notches = [usize; 2];

/// The turn that puts bead `start` first on the turntable, by the shorter way.
pub(crate) fn line_up_beads(track: Track, turn: Turn, start: f32) -> Turn {
    match track.is_oval() {
        true => [roundf(turn[0] + short_way(start - turn[0], track.beads() as f32)), 0.0],
        false => [start.clamp(0.0, (track.flips() - 1) as f32), 0.0],
    }
}

/// Rim slots are one notch apart, and a face's turn is counted in notches.
pub(crate) const NOTCHES: f32 = 12.0;

/// Where a slot is round its face when that is not turned.
pub(crate) fn notch(board: &Board, slot: usize) -> f32 {
    let slot = board.disk_colours().slot_on_disk(slot);
    let spoke = area(slot % FACE_SLOTS) / 2 * 4;
    (if is_spoke(slot) { spoke } else { spoke + 1 + slot % 3 }) as f32
}

/// How many notches two slots on different faces are from facing. The far face is seen mirrored,
/// so they face when their bearings cancel.
fn misalignment(board: &Board, turn: Turn, a: usize, b: usize) -> f32 {
    short_way(notch(board, a) + notch(board, b) + turn[0] + turn[1], NOTCHES)
}

/// The turn at which the ball in `slot` can move: its own face turns to bring it to the hole.
pub(crate) fn line_up_disk(board: &Board, mut turn: Turn, slot: usize) -> Turn {
    let hole = hole(board.pieces());
    if slot < SLOTS && face(slot) != face(hole) {
        turn[face(slot)] -= misalignment(board, turn, slot, hole);
    }
    turn
}

/// The slot that is across the disk from the hole.
pub(crate) fn facing(board: &Board, turn: Turn, hole: usize) -> Option<usize> {
    backspin::neighbours(hole)
        .find(|&slot| face(slot) != face(hole) && misalignment(board, turn, slot, hole).abs() < 0.3)
}
