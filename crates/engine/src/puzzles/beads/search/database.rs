//! For a few beads, the fewest flips that bring them home from each placement. On an oval their
//! places are counted from the first of them, so the table holds for every rotation.

use alloc::vec::Vec;

use crate::{
    memory::{fill_some, room_for},
    rules::Track,
    search::Table,
};

/// The longest track that tables are built for.
pub(super) const MOST_BEADS: usize = 32;
/// The most beads in a pattern.
pub(super) const LONGEST_PATTERN: usize = 12;
const UNKNOWN: u8 = u8::MAX;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Pattern {
    pub track: Track,
    /// The homes of the beads; on an oval the first is 0.
    pub homes: Vec<u8>,
}

impl Pattern {
    /// The beads that add nothing to a placement's number.
    fn anchored(&self) -> usize {
        usize::from(self.track.is_oval())
    }

    pub(super) fn entries(&self) -> u64 {
        (self.anchored()..self.homes.len())
            .fold(1, |entries: u64, i| entries.saturating_mul((self.track.beads() - i) as u64))
    }

    /// Numbers a placement: each place is a digit, counted among the places still free.
    #[inline(always)]
    fn number(&self, mut places: impl Iterator<Item = u8>) -> usize {
        let beads = self.track.beads() as u32;
        // On an oval the first bead is the origin, and takes place 0.
        let is_oval = self.track.is_oval();
        let origin = if is_oval { places.next().map_or(0, u32::from) } else { 0 };
        let mut taken = u32::from(is_oval);
        let mut free = beads - taken;
        places.fold(0, |number, place| {
            let place = u32::from(place).wrapping_sub(origin);
            let place = place.min(place.wrapping_add(beads));
            let digit = place - (taken & ((1 << place) - 1)).count_ones();
            let number = number * free + digit;
            taken |= 1 << place;
            free -= 1;
            number
        }) as usize
    }

    fn placement(&self, number: usize) -> [u8; LONGEST_PATTERN] {
        let mut places = [0; LONGEST_PATTERN];
        let mut number = number as u32;
        for i in (0..self.homes.len()).rev() {
            if i >= self.anchored() {
                let free = (self.track.beads() - i) as u32;
                places[i] = (number % free) as u8;
                number /= free;
            }
            let place = places[i];
            places[i + 1..self.homes.len()]
                .iter_mut()
                .for_each(|later| *later += u8::from(*later >= place));
        }
        places
    }
}

pub(super) struct BeadTable {
    pub(super) pattern: Pattern,
    distances: Vec<u8>,
    /// For each flip, where it sends each place.
    images: Vec<[u8; MOST_BEADS]>,
    /// The table is built by breadth-first search, which visits this entry next.
    next: usize,
    /// The distance of the frontier. There is none while memory is being cleared.
    distance: Option<u8>,
    /// How many entries have that distance.
    frontier: usize,
    /// How many have been found to be one move farther.
    found: usize,
    /// How many had no distance when this pass began.
    unknown: usize,
}

pub(super) fn images(track: Track) -> Vec<[u8; MOST_BEADS]> {
    let image = |start| {
        core::array::from_fn(|place| {
            if place < track.beads() { track.image(start, place) as u8 } else { 0 }
        })
    };
    (0..track.flips()).map(image).collect()
}

impl BeadTable {
    /// The distance when the pattern's beads, in order, are at these places.
    #[inline(always)]
    pub(super) fn distance(&self, places: impl Iterator<Item = u8>) -> u8 {
        self.distances[self.pattern.number(places)]
    }

    /// Spreads outward from the frontier while that is small, and later has each unknown entry
    /// look for a neighbour in it, which can stop at the first. Returns the work done.
    fn visit(&mut self, entry: usize, distance: u8) -> usize {
        let inward = self.unknown < 3 * self.frontier;
        if self.distances[entry] != if inward { UNKNOWN } else { distance } {
            return 1;
        }
        let pattern = &self.pattern;
        let placement = self.pattern.placement(entry);
        let places = &placement[..pattern.homes.len()];
        let mut neighbours = self.images.iter().map(|image| {
            pattern.number(places.iter().map(|&place| image[usize::from(place) % MOST_BEADS]))
        });
        if !inward {
            for neighbour in neighbours {
                let known = &mut self.distances[neighbour];
                self.found += usize::from(*known == UNKNOWN);
                *known = (distance + 1).min(*known);
            }
        } else if neighbours.any(|neighbour| self.distances[neighbour] == distance) {
            self.distances[entry] = distance + 1;
            self.found += 1;
        }
        40 + 10 * self.images.len()
    }
}

impl Table for BeadTable {
    type Key = Pattern;

    fn key(&self) -> &Pattern {
        &self.pattern
    }

    fn bytes(pattern: &Pattern) -> usize {
        pattern.entries() as usize
    }

    fn cost(pattern: &Pattern) -> u64 {
        pattern.entries() * 7 * pattern.track.flips() as u64
    }

    fn begin(pattern: &Pattern) -> Option<Self> {
        let entries = pattern.entries() as usize;
        let distances = room_for(entries)?;
        let images = images(pattern.track);
        Some(Self {
            pattern: pattern.clone(),
            distances,
            images,
            next: 0,
            distance: None,
            frontier: 1,
            found: 0,
            unknown: entries - 1,
        })
    }

    #[inline]
    fn build(&mut self, work: usize) -> bool {
        let Some(distance) = self.distance else {
            if fill_some(&mut self.distances, UNKNOWN, self.pattern.entries() as usize) {
                self.distances[self.pattern.number(self.pattern.homes.iter().copied())] = 0;
                self.distance = Some(0);
            }
            return false;
        };
        let mut done = 0;
        while done < work && self.next < self.distances.len() {
            done += self.visit(self.next, distance);
            self.next += 1;
        }
        if self.next < self.distances.len() {
            return false;
        }
        self.frontier = self.found;
        self.unknown -= self.found;
        self.next = 0;
        self.found = 0;
        self.distance = Some(distance + 1);
        // Anything farther than a byte can count keeps the largest value, which is still a bound.
        self.frontier == 0 || self.unknown == 0 || distance + 2 == UNKNOWN
    }
}
