//! Bead tracks: pattern databases up to 32 beads, counting bounds beyond.

mod database;
mod patterns;
mod row;

use alloc::boxed::Box;

use self::patterns::Patterns;
pub(super) use self::{database::Database, row::Row};
use super::{Plan, Prover, space::Code, tiered::Tiered};
use crate::{Board, rules::Track};

/// The most beads that pattern databases are built for.
const MOST: usize = 32;

#[inline]
pub(super) fn plan(track: Track, board: &Board) -> Plan {
    let tuned = (track.beads() <= MOST)
        .then(|| Box::new(Tiered::new(Patterns::new(track, board))) as Box<dyn Prover>);
    Plan::over(
        Row::new(track, board),
        tuned,
        track.beads() <= if track.is_oval() { 14 } else { 12 },
    )
}

/// Flips that share no bead can be made in either order, so only the ascending one is searched.
fn may_follow(track: Track, last: Code, next: usize) -> bool {
    let Some(apart) =
        usize::from(last).checked_sub(next).filter(|_| usize::from(last) < track.beads())
    else {
        return true;
    };
    let overlap =
        apart < track.window() || (track.is_oval() && track.beads() - apart < track.window());
    apart > 0 && overlap
}

/// The fewest flips that mend this many gaps: each changes the two pairs at its ends.
fn flips_for_gaps(gaps: u32) -> u32 {
    gaps.div_ceil(2)
}

/// The fewest flips that undo this many inversions on a line: each reverses only its own pairs.
fn flips_for_inversions(track: Track, inversions: u32) -> u32 {
    inversions.div_ceil((track.window() * (track.window() - 1) / 2) as u32)
}
