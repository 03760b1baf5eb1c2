//! What flips cannot change, for every number of beads N and turntable width K.

use alloc::vec::Vec;

use crate::{
    rules::Track,
    values::{Piece, homes, shortest_path, swaps},
};

/// What the flips of a track keep. Turning an oval's goal is dealt with apart, in [`obstacle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Law {
    Free,
    /// A flip is an even number of swaps.
    Even,
    /// K is odd, so a bead keeps to the odd places or to the even ones.
    Alternate(Coupling),
    /// A line with N = K: the only flip is the whole row.
    Mirror,
    /// At most one bead is off the turntable, so the beads keep their order as a ring.
    Ring,
    /// A line with N = K + 2 and K odd: the beads in the 2nd, 4th, … places keep their order as a
    /// ring, and how that ring stands fixes the parity of the others.
    InnerRing,
}

/// How a flip divides its swaps between the two sets of alternate places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coupling {
    /// Odd in one set or the other, as the flip is placed.
    Independent,
    BothOdd,
    BothEven,
}

/// How a position breaks its track's law.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The bead at this place belongs in the other set of alternate places.
    WrongSet(usize),
    /// The beads at these places, neighbours in the ring, are not neighbours in the goal.
    BrokenRing(usize, usize),
    NotMirrored,
    OddSwaps(usize),
    /// The swaps that each set of alternate places needs.
    SetSwaps([usize; 2]),
    OuterParity,
}

impl Law {
    pub(crate) fn of(track: Track) -> Self {
        let n = track.beads();
        let k = track.window();
        let line = !track.is_oval();
        // Round an odd oval the two sets of alternate places run into each other.
        let alternates = k % 2 == 1 && (line || n.is_multiple_of(2));
        match k % 8 {
            _ if line && k == n => Self::Mirror,
            _ if k + 1 >= n => Self::Ring,
            _ if line && alternates && k + 2 == n && k > 3 => Self::InnerRing,
            1 if alternates => Self::Alternate(Coupling::BothEven),
            5 if alternates => Self::Alternate(Coupling::BothOdd),
            _ if alternates => Self::Alternate(Coupling::Independent),
            0 | 1 | 4 | 5 => Self::Even,
            _ => Self::Free,
        }
    }
}

/// Whether every bead stays for good on the odd places or on the even ones.
pub(crate) fn keeps_sets(track: Track) -> bool {
    match Law::of(track) {
        Law::Alternate(_) | Law::InnerRing => true,
        Law::Ring => !track.is_oval() && track.window() % 2 == 1,
        Law::Free | Law::Even | Law::Mirror => false,
    }
}

/// Why the target cannot be reached, in any rotation if the track is an oval.
pub(crate) fn obstacle(track: Track, pieces: &[Piece], target: &[Piece]) -> Option<Obstacle> {
    let homes = homes(pieces, target);
    if !track.is_oval() {
        return flip_obstacle(track, &homes);
    }
    let obstacles: Option<Vec<Obstacle>> = (0..homes.len())
        .map(|turn| flip_obstacle(track, &turned(&homes, homes[0] + turn)))
        .collect();
    // A reader counts swaps against the rotation that needs the fewest.
    obstacles?.into_iter().min_by_key(|obstacle| match *obstacle {
        Obstacle::OddSwaps(swaps) => swaps,
        Obstacle::SetSwaps([first, second]) => first + second,
        _ => usize::MAX,
    })
}

/// The homes when the goal is turned so that the bead whose home was `first` belongs at place 0.
pub(crate) fn turned(homes: &[usize], first: usize) -> Vec<usize> {
    let n = homes.len();
    homes.iter().map(|home| (home + n - first % n) % n).collect()
}

/// Why flips alone cannot send every bead to its home.
pub(crate) fn flip_obstacle(track: Track, homes: &[usize]) -> Option<Obstacle> {
    let n = homes.len();
    if keeps_sets(track)
        && let Some(place) = (0..n).find(|&place| (place + homes[place]) % 2 == 1)
    {
        return Some(Obstacle::WrongSet(place));
    }
    match Law::of(track) {
        Law::Free | Law::Alternate(Coupling::Independent) => None,
        Law::Even => {
            Some(swaps(homes, 0..n)).filter(|swaps| swaps % 2 == 1).map(Obstacle::OddSwaps)
        }
        Law::Alternate(coupling) => {
            let [first, second] = set_swaps(homes);
            let allowed =
                first % 2 == second % 2 && (coupling == Coupling::BothOdd || first % 2 == 0);
            (!allowed).then_some(Obstacle::SetSwaps([first, second]))
        }
        Law::Mirror => {
            let fits = homes.iter().copied().eq(0..n) || homes.iter().copied().eq((0..n).rev());
            (!fits).then_some(Obstacle::NotMirrored)
        }
        Law::Ring => broken_ring(homes, &Vec::from_iter(0..n)),
        Law::InnerRing => broken_ring(homes, &Vec::from_iter((1..n).step_by(2)))
            .or_else(|| settle_inner_ring(track, homes).is_none().then_some(Obstacle::OuterParity)),
    }
}

/// The swaps needed within the even places and within the odd ones, when no bead must cross over.
pub(crate) fn set_swaps(homes: &[usize]) -> [usize; 2] {
    [0, 1].map(|first| swaps(homes, (first..homes.len()).step_by(2)))
}

fn broken_ring(homes: &[usize], ring: &[usize]) -> Option<Obstacle> {
    let in_ring = |place: usize| ring.partition_point(|&other| other < homes[place]);
    let pairs = ring.iter().zip(ring.iter().cycle().skip(1));
    pairs
        .map(|(&a, &b)| (a, b, in_ring(a).abs_diff(in_ring(b))))
        .find(|&(_, _, apart)| apart != 1 && apart != ring.len() - 1)
        .map(|(a, b, _)| Obstacle::BrokenRing(a, b))
}

/// Flips that bring the inner ring home and leave the other beads an even number of swaps away.
/// Few states are searched: the ring only turns and mirrors.
pub(crate) fn settle_inner_ring(track: Track, homes: &[usize]) -> Option<Vec<usize>> {
    let n = homes.len();
    let flipped = |homes: &[usize], start: usize| {
        let mut homes = homes.to_vec();
        track.flip(start).permute(&mut homes);
        forget_outer_order(homes)
    };
    shortest_path(
        forget_outer_order(homes.to_vec()),
        |homes| [0, 1, 2].map(|start| (start, flipped(homes, start))),
        |homes| homes.iter().copied().eq(0..n),
    )
}

/// Keeps only the parity of the outer beads: all home, or the first two swapped.
fn forget_outer_order(mut homes: Vec<usize>) -> Vec<usize> {
    let odd = set_swaps(&homes)[0] % 2 == 1;
    (0..homes.len()).step_by(2).for_each(|place| homes[place] = place);
    if odd {
        homes.swap(0, 2);
    }
    homes
}
