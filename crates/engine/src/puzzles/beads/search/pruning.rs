//! The bounds that need no table, and a rule on the order of flips.

use crate::{rules::Track, search::Code};

/// Flips that share no bead can be made in either order, so only the ascending one is searched.
pub(super) fn may_follow(track: Track, last: Code, next: usize) -> bool {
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
pub(super) fn flips_for_gaps(gaps: u32) -> u32 {
    gaps.div_ceil(2)
}

/// The fewest flips that undo this many inversions on a line: each reverses only its own pairs.
pub(super) fn flips_for_inversions(track: Track, inversions: u32) -> u32 {
    inversions.div_ceil((track.window() * (track.window() - 1) / 2) as u32)
}
