//! `f0 f1 f2 f1` cycles three beads and moves no other. A set-up before it, taken back after it,
//! makes it cycle any three that can meet.

use alloc::{collections::VecDeque, vec, vec::Vec};

use crate::rules::Track;

/// Three places; the bead at each is to go to the next.
pub(super) type Triple = [usize; 3];

pub(super) struct ThreeCycle {
    pub places: Triple,
    pub set_up: Vec<usize>,
    pub flips: [usize; 4],
}

/// How a set of three places was first reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reached {
    Not,
    /// The set is where the three-cycle that begins with this flip acts.
    Cycled(u8),
    /// This flip takes it one nearer to such a set.
    Via(u8),
}

/// A breadth-first search out from the sets that need no set-up, continued only as far as asked.
pub(super) struct CycleFinder {
    track: Track,
    reached: Vec<Reached>,
    frontier: VecDeque<Triple>,
}

impl CycleFinder {
    pub(super) fn new(track: Track) -> Self {
        let n = track.beads();
        let reached = vec![Reached::Not; n * (n - 1) * (n - 2) / 6];
        let mut cycles = Self { track, reached, frontier: VecDeque::new() };
        for start in 0..if track.is_oval() { n } else { track.flips() - 2 } {
            let flips = three_cycle(track, start);
            let mut moved = (0..n).filter(|&place| image(track, &flips, place) != place);
            let places = core::array::from_fn(|_| moved.next().unwrap_or_default());
            cycles.reach(places, Reached::Cycled(start as u8));
        }
        cycles
    }

    /// Whichever of the cycles has the shortest set-up.
    pub(super) fn nearest(&mut self, choices: &[Triple]) -> ThreeCycle {
        loop {
            let known = choices.iter().filter_map(|&places| self.cycle(places));
            if let Some(cycle) = known.min_by_key(|cycle| cycle.set_up.len()) {
                return cycle;
            }
            assert!(!self.frontier.is_empty(), "any three beads of a set can be brought together");
            for _ in 0..self.frontier.len() {
                let Some(places) = self.frontier.pop_front() else { break };
                for start in 0..self.track.flips() {
                    self.reach(
                        places.map(|place| self.track.image(start, place)),
                        Reached::Via(start as u8),
                    );
                }
            }
        }
    }

    fn reach(&mut self, places: Triple, how: Reached) {
        let reached = &mut self.reached[rank(places)];
        if *reached == Reached::Not {
            *reached = how;
            self.frontier.push_back(places);
        }
    }

    fn cycle(&self, places: Triple) -> Option<ThreeCycle> {
        let mut at = places;
        let mut set_up = Vec::new();
        loop {
            match self.reached[rank(at)] {
                Reached::Not => return None,
                Reached::Via(start) => {
                    set_up.push(start.into());
                    at = at.map(|place| self.track.image(start.into(), place));
                }
                Reached::Cycled(start) => {
                    let mut flips = three_cycle(self.track, start.into());
                    if image(self.track, &flips, at[0]) != at[1] {
                        flips.reverse();
                    }
                    return Some(ThreeCycle { places, set_up, flips });
                }
            }
        }
    }
}

fn three_cycle(track: Track, start: usize) -> [usize; 4] {
    [0, 1, 2, 1].map(|offset| (start + offset) % track.beads())
}

fn image(track: Track, flips: &[usize], place: usize) -> usize {
    flips.iter().fold(place, |place, &start| track.image(start, place))
}

/// The number of a set of three places, in the combinatorial number system.
fn rank([a, b, c]: Triple) -> usize {
    let low = a.min(b).min(c);
    let high = a.max(b).max(c);
    let middle = a + b + c - low - high;
    low + middle * (middle - 1) / 2 + high * (high - 1) * (high - 2) / 6
}
