//! Bead tracks: pattern databases up to 32 beads, counting bounds beyond.

mod database;
mod patterns;
mod placements;
mod pruning;
mod space;

use alloc::boxed::Box;

use self::{patterns::Patterns, placements::MOST_BEADS, space::BeadSpace};
use crate::{
    rules::{Board, Track},
    search::{Prover, Searchers, Space, Tiered},
};

pub(crate) fn space(track: Track, board: &Board) -> impl Space + use<> {
    BeadSpace::new(track, board)
}

#[inline]
pub(super) fn searchers(track: Track, board: &Board) -> Searchers {
    let tuned = tuned_prover(track, board);
    let is_quickly_proved = track.beads() <= if track.is_oval() { 14 } else { 12 };
    Searchers::new(space(track, board), tuned, is_quickly_proved)
}

#[inline]
fn tuned_prover(track: Track, board: &Board) -> Option<Box<dyn Prover>> {
    if track.beads() > MOST_BEADS {
        return None;
    }
    Some(Box::new(Tiered::new(Patterns::new(track, board))))
}
