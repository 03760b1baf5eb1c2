//! A track of any size, measured by inversions, gaps and how far each bead has to go.

use alloc::vec::Vec;

use super::pruning::{flips_for_gaps, flips_for_inversions, may_follow};
use crate::{
    maths::beads::laws::{flip_obstacle, turned},
    rules::{Board, Track},
    search::{Code, Space},
    values::homes,
};

/// Flips that are scored together.
const LANES: usize = 8;

/// A state is each bead's home. An oval is unrolled into an endless row, so a home may be laps
/// away: that says which way round the bead is to travel.
#[derive(Clone)]
pub(crate) struct BeadSpace {
    track: Track,
    homes: Vec<usize>,
    /// The state being measured, with one place before it and a turntable's worth after.
    unrolled: Vec<i16>,
    inversion_weight: i16,
}

impl BeadSpace {
    pub(super) fn new(track: Track, board: &Board) -> Self {
        let window = track.window();
        // What a score counts for as many inversions as a flip can undo. They matter more on a
        // line, where there is no other way round.
        let flip_of_inversions = if track.is_oval() { 72 } else { 144 };
        Self {
            track,
            homes: homes(board.pieces(), board.target()),
            unrolled: alloc::vec![0; 1 + track.beads() + window + LANES],
            inversion_weight: (flip_of_inversions / (window * (window - 1) / 2)).max(1) as i16,
        }
    }

    fn lap(&self) -> i16 {
        self.track.beads() as i16
    }

    /// A line's ends count as fixed beads, -1 and N.
    fn unroll(&mut self, state: &[i16]) {
        let lap = self.lap();
        let oval = self.track.is_oval();
        let (before, rest) = self.unrolled.split_at_mut(1);
        let (beads, after) = rest.split_at_mut(state.len());
        before[0] = if oval { state[state.len() - 1] - lap } else { -1 };
        beads.copy_from_slice(state);
        for (after, home) in after.iter_mut().zip(&state[..self.track.window()]) {
            *after = if oval { home + lap } else { lap };
        }
    }

    fn is_gap(&self, a: i16, b: i16) -> bool {
        let apart =
            if self.track.is_oval() { (a - b).rem_euclid(self.lap()) } else { (a - b).abs() };
        apart != 1 && (apart != self.lap() - 1 || !self.track.is_oval())
    }

    /// The pairs of neighbours, ends included.
    fn pairs(&self) -> impl Iterator<Item = (i16, i16)> {
        self.unrolled
            .windows(2)
            .take(self.track.beads() + usize::from(!self.track.is_oval()))
            .map(|pair| (pair[0], pair[1]))
    }

    /// The pairs that must cross, once for each time that they must.
    fn inversions(&self, state: &[i16]) -> u32 {
        let crossings = |(i, &a): (usize, &i16)| {
            state[i + 1..].iter().map(move |&b| (b - a).div_euclid(self.lap()).unsigned_abs())
        };
        state.iter().enumerate().flat_map(crossings).map(u32::from).sum()
    }

    /// How the score changes with each of the flips from `first`. Written lane by lane, so that
    /// the compiler does them all at once.
    #[inline(always)]
    fn changes(&self, first: usize, window: usize) -> [i16; LANES] {
        let at = |offset: usize| -> [i16; LANES] {
            self.unrolled[first + offset..][..LANES].try_into().unwrap_or_default()
        };
        let mut inversions = [0i16; LANES];
        for later in 2..=window {
            for earlier in 1..later {
                let a = at(earlier);
                let b = at(later);
                for i in 0..LANES {
                    inversions[i] += if a[i] < b[i] { 1 } else { -1 };
                }
            }
        }
        let before = at(0);
        let head = at(1);
        let tail = at(window);
        let after = at(window + 1);
        let mut changes = [0; LANES];
        for i in 0..LANES {
            let made =
                pair_penalty(before[i], tail[i], window) + pair_penalty(head[i], after[i], window);
            let parted =
                pair_penalty(before[i], head[i], window) + pair_penalty(tail[i], after[i], window);
            changes[i] = made - parted + self.inversion_weight * inversions[i];
        }
        changes
    }

    /// The state, and others in which a far-travelling bead each way takes the long way round.
    fn windings(&self, state: Vec<i16>) -> Vec<Vec<i16>> {
        // On a long track the beam is too narrow to explore them.
        let far = if state.len() <= 32 { state.len() / 5 } else { 0 };
        let mut places: Vec<usize> = (0..state.len()).collect();
        places.sort_by_key(|&place| state[place] - place as i16);
        let mut states = alloc::vec![state.clone()];
        for &backward in &places[..far] {
            for &forward in &places[state.len() - far..] {
                let mut rewound = state.clone();
                rewound[backward] += self.lap();
                rewound[forward] -= self.lap();
                states.push(rewound);
            }
        }
        states
    }

    /// Sends each bead the short way round. Flips move beads as far one way as the other, so
    /// the farthest go the long way until the journeys cancel.
    fn with_laps(&self, homes: &[usize]) -> Vec<i16> {
        let lap = self.lap();
        let short_way = |(place, &home): (usize, &usize)| {
            (home as i16 - place as i16 + lap / 2).rem_euclid(lap) - lap / 2
        };
        let mut journeys: Vec<i16> = homes.iter().enumerate().map(short_way).collect();
        let laps = journeys.iter().sum::<i16>() / lap;
        for _ in 0..laps.abs() {
            if let Some(farthest) =
                journeys.iter_mut().max_by_key(|journey| **journey * laps.signum())
            {
                *farthest -= lap * laps.signum();
            }
        }
        journeys.into_iter().zip(0..).map(|(journey, place)| place + journey).collect()
    }
}

/// How the number of inversions changes when these beads are flipped.
#[inline(always)]
fn inversions_gained(window: &[i16]) -> i32 {
    let mut gained = 0;
    for (i, &later) in window.iter().enumerate() {
        for &earlier in &window[..i] {
            gained += 2 * i32::from(earlier < later) - 1;
        }
    }
    gained
}

/// What a score counts for neighbours with these homes. The figures were fitted by running
/// narrow beams on random ovals of 20: beads a turntable's width apart are the cheapest to mend,
/// and beads two apart the dearest.
#[inline(always)]
fn pair_penalty(a: i16, b: i16, window: usize) -> i16 {
    let apart = (a - b).max(b - a);
    let penalty = if apart == 2 { 66 } else { 50 };
    let penalty = if apart == window as i16 { 30 } else { penalty };
    if apart == 1 { 0 } else { penalty }
}

impl Space for BeadSpace {
    fn start(&self) -> Vec<i16> {
        self.homes.iter().map(|&home| home as i16).collect()
    }

    /// One for each rotation of an oval's goal that flips can reach.
    fn starts(&self) -> Vec<Vec<i16>> {
        if !self.track.is_oval() {
            return alloc::vec![self.start()];
        }
        let rotations = (0..self.homes.len()).map(|first| turned(&self.homes, first));
        rotations
            .filter(|homes| flip_obstacle(self.track, homes).is_none())
            .flat_map(|homes| self.windings(self.with_laps(&homes)))
            .collect()
    }

    fn apply(&self, state: &mut [i16], code: Code) -> Code {
        let start = usize::from(code);
        let window = self.track.window();
        let beads = state.len();
        if let Some(flipped) = state.get_mut(start..start + window) {
            flipped.reverse();
        } else {
            let wrapped = start + window - beads;
            state[..wrapped].iter_mut().for_each(|home| *home += self.lap());
            self.track.flip(start).permute(state);
            state[..wrapped].iter_mut().for_each(|home| *home -= self.lap());
        }
        code
    }

    fn bound(&mut self, state: &[i16]) -> u32 {
        self.unroll(state);
        let for_gaps =
            flips_for_gaps(self.pairs().filter(|&(a, b)| self.is_gap(a, b)).count() as u32);
        match self.track.is_oval() {
            // A ring with no gaps may still run backwards.
            true => for_gaps.max(u32::from((state[1] - state[0]).rem_euclid(self.lap()) != 1)),
            false => for_gaps.max(flips_for_inversions(self.track, self.inversions(state))),
        }
    }

    fn bounds(&mut self, state: &[i16], _: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        let track = self.track;
        let window = self.track.window();
        self.unroll(state);
        let gaps = self.pairs().filter(|&(a, b)| self.is_gap(a, b)).count() as u32;
        let inversions = if track.is_oval() { 0 } else { self.inversions(state) };
        for start in (0..track.flips()).filter(|&start| may_follow(track, back, start)) {
            let span = &self.unrolled[start..start + window + 2];
            let ends = |first: usize, last: usize| {
                u32::from(self.is_gap(span[0], span[first]))
                    + u32::from(self.is_gap(span[last], span[window + 1]))
            };
            // With every bead on the turntable, an oval's two ends are one pair, which stays.
            let whole = track.is_oval() && window == state.len();
            let mut bound =
                flips_for_gaps(if whole { gaps } else { gaps + ends(window, 1) - ends(1, window) });
            if !track.is_oval() {
                let change = inversions_gained(&span[1..=window]);
                bound =
                    bound.max(flips_for_inversions(track, inversions.wrapping_add_signed(change)));
            } else if bound == 0 {
                bound = u32::from((span[1] - span[2]).rem_euclid(self.lap()) != 1);
            }
            report(start as Code, bound);
        }
    }

    fn score(&mut self, state: &[i16]) -> u32 {
        self.unroll(state);
        self.inversion_weight as u32 * self.inversions(state)
            + self.pairs().map(|(a, b)| pair_penalty(a, b, self.track.window()) as u32).sum::<u32>()
    }

    fn scores(&mut self, state: &[i16], score: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        self.unroll(state);
        for first in (0..self.track.flips()).step_by(LANES) {
            // A constant width lets the compiler unroll the loops for the usual turntable.
            let changes = match self.track.window() {
                4 => self.changes(first, 4),
                window => self.changes(first, window),
            };
            for (code, change) in (first as Code..self.track.flips() as Code).zip(changes) {
                if code != back {
                    report(code, score.wrapping_add_signed(change.into()));
                }
            }
        }
    }

    fn cost(&self) -> usize {
        let window = self.track.window();
        50 + self.track.flips() * (8 + window * window / 4)
    }
}
