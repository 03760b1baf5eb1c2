//! Anytime beam search: runs of growing width, each sized as it goes to end in the time it has.

use alloc::vec::Vec;

use super::{
    searcher::{Finder, SliceResult, TimeBudget},
    space::{Code, NO_MOVE, Space},
};
use crate::memory::{filled, room_for};

const MEMORY: usize = 24 << 20;
const FIRST_WIDTH: usize = 8;
/// Each run may take this many times as long as all before it.
const GROWTH: f64 = 7.0;
/// Candidates are picked with this many to spare for each kept, since some turn out to be repeats.
const SPARE: usize = 2;

/// A move and the index of the state it was made from.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn new(parent: usize, code: Code) -> Self {
        Self((parent as u32) << 10 | u32::from(code))
    }

    fn parent(self) -> usize {
        (self.0 >> 10) as usize
    }

    fn code(self) -> Code {
        (self.0 & 1023) as Code
    }
}

pub(super) struct Beam<S> {
    space: S,
    /// With their scores, best first.
    starts: Vec<(u32, Vec<i16>)>,
    run: Option<Run>,
    /// What earlier runs showed: how many levels one takes, how wide the last could be, and the
    /// seconds that a state costs.
    levels: Option<usize>,
    last_width: usize,
    pace: f64,
}

/// The states at one depth, best first.
struct Level {
    states: Vec<i16>,
    /// For each state, its score and the move back.
    scores: Vec<(u32, Code)>,
}

struct Run {
    state_len: usize,
    most: usize,
    width: usize,
    began: f64,
    ends: f64,
    level: Level,
    next: Level,
    /// Every level's links, end to end, and where each level starts among them.
    links: Vec<Link>,
    level_starts: Vec<usize>,
    /// A score, a byte to break ties and a link, packed so that they sort in that order.
    candidates: Vec<u64>,
    cutoff: u32,
    /// How many of the level's states are expanded, and then how many candidates are taken.
    expanded: usize,
    taken: Option<usize>,
    /// Fingerprints of states already met. A false match only loses a candidate.
    met: Vec<u32>,
    /// The lowest score yet, and its depth.
    closest: (u32, usize),
}

impl<S: Space> Beam<S> {
    pub(super) fn new(space: S) -> Self {
        Self { space, starts: Vec::new(), run: None, levels: None, last_width: 0, pace: 0.0 }
    }

    /// Starts a run wider than the last, if memory allows one.
    fn begin(&mut self, to_beat: usize, time: TimeBudget) -> Option<Run> {
        if self.starts.is_empty() {
            self.starts = self
                .space
                .starts()
                .into_iter()
                .map(|start| (self.space.score(&start), start))
                .collect();
            self.starts.sort_by_key(|&(score, _)| score);
        }
        let levels = self.levels.unwrap_or(to_beat).min(to_beat);
        let state_len = self.starts[0].1.len();
        let room = MEMORY / (5 * levels + 4 * state_len + 16 * SPARE + 48);
        let wanted = GROWTH * time.spent;
        let seconds = if 3.0 * wanted > time.left { 0.93 * time.left } else { wanted };
        let affordable = (seconds / (self.pace * levels as f64)) as usize;
        let most = match self.levels {
            Some(_) => {
                affordable.saturating_mul(2).max(2 * self.last_width).min(64 * self.last_width)
            }
            None => FIRST_WIDTH,
        };
        let most = most.min(room);
        if most <= self.last_width {
            return None;
        }
        self.last_width = most;
        let level = || Some(Level { states: room_for(most * state_len)?, scores: room_for(most)? });
        let mut run = Run {
            state_len,
            most,
            width: most,
            began: time.spent,
            ends: if self.levels.is_some() { time.spent + seconds } else { f64::INFINITY },
            level: level()?,
            next: level()?,
            links: room_for(most * (levels + levels / 4 + 1))?,
            level_starts: alloc::vec![0],
            candidates: room_for(2 * SPARE * most + usize::from(NO_MOVE))?,
            cutoff: u32::MAX,
            expanded: 0,
            taken: None,
            met: filled(0, (8 * most).max(1 << 14))?,
            closest: (u32::MAX, 0),
        };
        for (score, start) in self.starts.iter().take(most) {
            run.level.scores.push((*score, NO_MOVE));
            run.level.states.extend(start);
            run.links.push(Link::new(0, NO_MOVE));
        }
        Some(run)
    }

    /// The width that spreads the run's remaining time over its remaining levels.
    fn pace_run(&mut self, run: &mut Run, to_beat: usize, time: TimeBudget) {
        const MEASURABLE: f64 = 0.002;
        if time.spent - run.began > MEASURABLE || self.pace == 0.0 {
            self.pace = (time.spent - run.began).max(1e-5) / run.links.len() as f64;
        }
        let levels_left =
            self.levels.unwrap_or(to_beat).min(to_beat).saturating_sub(run.depth()).max(2);
        let affordable = (run.ends - time.spent) / (self.pace * levels_left as f64);
        run.width = (affordable as usize).clamp((run.most / 64).max(1), run.most);
    }
}

impl<S: Space> Finder for Beam<S> {
    fn advance(&mut self, to_beat: usize, time: TimeBudget, work: usize) -> SliceResult {
        let Some(mut run) = self.run.take().or_else(|| self.begin(to_beat, time)) else {
            return SliceResult::OutOfMemory;
        };
        let mut nodes = work / self.space.cost() + 1;
        while nodes > 0 {
            if run.expanded == 0 {
                self.pace_run(&mut run, to_beat, time);
            }
            if run.taken.is_none() {
                run.expand(&mut self.space, &mut nodes);
            } else if run.take(&self.space, &mut nodes)
                && let Some(outcome) = run.next_level(to_beat)
            {
                self.levels = Some(run.depth());
                return outcome;
            }
        }
        self.run = Some(run);
        SliceResult::Working
    }
}

impl Run {
    fn depth(&self) -> usize {
        self.level_starts.len() - 1
    }

    /// Scores the moves of up to `nodes` more states, keeping the best as candidates.
    fn expand(&mut self, space: &mut impl Space, nodes: &mut usize) {
        let keep = SPARE * self.width;
        let end = self.level.scores.len().min(self.expanded + *nodes);
        for parent in self.expanded..end {
            let state = &self.level.states[parent * self.state_len..][..self.state_len];
            let (candidates, cutoff) = (&mut self.candidates, self.cutoff);
            let (score, back) = self.level.scores[parent];
            space.scores(state, score, back, |code, score| {
                // Ties fall by a hash. Left to the order of parents, a few families fill the beam.
                let Link(link) = Link::new(parent, code);
                let rank = score << 8 | link.wrapping_mul(0x9e37_79b9) >> 24;
                if rank < cutoff {
                    candidates.push(u64::from(rank) << 32 | u64::from(link));
                }
            });
            if self.candidates.len() >= 2 * keep {
                self.trim(keep);
            }
        }
        *nodes -= end - self.expanded;
        self.expanded = end;
        if end == self.level.scores.len() {
            self.trim(keep);
            self.candidates.sort_unstable();
            self.taken = Some(0);
        }
    }

    fn trim(&mut self, keep: usize) {
        if self.candidates.len() > keep {
            self.cutoff = (*self.candidates.select_nth_unstable(keep).1 >> 32) as u32;
            self.candidates.truncate(keep);
        }
    }

    /// Makes the moves of up to `nodes` more candidates. Returns whether the next level is whole.
    fn take(&mut self, space: &impl Space, nodes: &mut usize) -> bool {
        let mut taken = self.taken.unwrap_or(0);
        // Past its reserve the list of links would have to grow, which might fail.
        let width =
            self.width.min(self.links.capacity() - self.links.len() + self.next.scores.len());
        while let Some(&candidate) =
            self.candidates.get(taken).filter(|_| self.next.scores.len() < width)
        {
            if *nodes == 0 {
                self.taken = Some(taken);
                return false;
            }
            (taken, *nodes) = (taken + 1, *nodes - 1);
            let (link, at) = (Link(candidate as u32), self.next.states.len());
            self.next.states.extend_from_slice(
                &self.level.states[link.parent() * self.state_len..][..self.state_len],
            );
            let back = space.apply(&mut self.next.states[at..], link.code());
            let hash = hash(&self.next.states[at..]);
            let slot = (((hash >> 32) * self.met.len() as u64) >> 32) as usize;
            if core::mem::replace(&mut self.met[slot], hash as u32) == hash as u32 {
                self.next.states.truncate(at);
            } else {
                self.next.scores.push(((candidate >> 40) as u32, back));
                self.links.push(link);
            }
        }
        true
    }

    /// Steps down a level. Returns how the run ended, if it has.
    fn next_level(&mut self, to_beat: usize) -> Option<SliceResult> {
        const PATIENCE: usize = 60;
        self.level_starts.push(self.links.len() - self.next.scores.len());
        core::mem::swap(&mut self.level, &mut self.next);
        self.next.states.clear();
        self.next.scores.clear();
        self.candidates.clear();
        (self.cutoff, self.expanded, self.taken) = (u32::MAX, 0, None);
        let (best, depth) = (self.level.scores.first().map(|&(score, _)| score), self.depth());
        self.closest = self.closest.min((best.unwrap_or(u32::MAX), depth));
        match best {
            Some(0) => Some(SliceResult::Found(self.way_to(depth))),
            _ if depth + 1 >= to_beat => Some(SliceResult::Working),
            Some(_) if depth < self.closest.1 + PATIENCE => None,
            _ => Some(SliceResult::Stalled(self.way_to(self.closest.1))),
        }
    }

    /// The moves to the best state at a depth.
    fn way_to(&self, depth: usize) -> Vec<Code> {
        let mut index = 0;
        let step_back = |start: &usize| {
            let link = self.links[start + index];
            index = link.parent();
            link.code()
        };
        let mut codes: Vec<Code> =
            self.level_starts[1..=depth].iter().rev().map(step_back).collect();
        codes.reverse();
        codes
    }
}

fn hash(state: &[i16]) -> u64 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let word = |cells: &[i16]| {
        cells.iter().rev().fold(0, |word, &cell| word << 16 | u64::from(cell as u16))
    };
    let (whole, rest) = state.as_chunks::<4>();
    let hash = mix(whole.iter().fold(1, |hash, cells| mix(hash, word(cells))), word(rest));
    mix(hash, hash >> 32)
}
