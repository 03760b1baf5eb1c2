//! For a group of tiles, the fewest moves of those tiles that bring them home from each placement.
//!
//! Since placements know where the blank can get to, a move changes that distance by exactly one.
//! So one bit an entry is enough to tell which way, and a six-tile table fits the processor's
//! cache (Clausecker and Reinefeld's zero-aware pattern databases).

use alloc::vec::Vec;

use super::placements::{Cells, Placements, next_set};
use crate::{
    rules::Grid,
    search::Table,
    values::{
        choose, members,
        memory::{fill_some, room_for},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Group {
    pub grid: Grid,
    pub homes: Cells,
    pub blank_home: usize,
}

/// Where a group's tiles are, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement {
    pub set: Cells,
    pub order: u16,
    pub distance: u16,
}

pub(super) struct TileTable {
    pub(super) group: Group,
    placements: Placements,
    /// Words to a region: a bit for each order.
    words: usize,
    /// The second lowest bit of each distance.
    bits: Vec<u64>,
    build: Build,
}

/// Breadth-first search, a whole region's orders at a time. It is empty once the table is built.
#[derive(Default)]
struct Build {
    /// The next set to visit, and the distance being settled; none while memory is being cleared.
    set: Cells,
    distance: Option<u32>,
    settled_any: bool,
    settled: Vec<u64>,
    reached: Vec<u64>,
    fresh: Vec<u64>,
    fresh_orders: Vec<u16>,
}

impl Group {
    fn tiles(&self) -> usize {
        self.homes.count_ones() as usize
    }

    fn first_set(&self) -> Cells {
        (1 << self.tiles()) - 1
    }

    fn entries(&self) -> u64 {
        choose(self.grid.cells(), self.tiles()) as u64 * (1..=self.tiles() as u64).product::<u64>()
    }
}

impl TileTable {
    /// The placement after a tile of the group slides into the blank. Saying that the slide is
    /// `sideways`, when it is, saves reordering.
    #[inline(always)]
    pub(super) fn slide(
        &self,
        placement: Placement,
        from: usize,
        to: usize,
        sideways: bool,
    ) -> Placement {
        let reordering =
            || self.placements.reordering(Placements::indices(placement.set, from, to));
        let order =
            if sideways { placement.order } else { reordering()[usize::from(placement.order)] };
        let set = placement.set ^ (1 << from | 1 << to);
        let word =
            self.bits[self.placements.region(set, from) * self.words + usize::from(order / 64)];
        let nearer = ((word >> (order % 64)) as u16 ^ ((placement.distance + 1) >> 1)) & 1;
        Placement { set, order, distance: placement.distance + 1 - 2 * nearer }
    }

    /// Measures a placement by walking home along it, since the table holds only differences.
    pub(super) fn measure(&self, set: Cells, order: u16, mut blank: usize) -> Placement {
        /// More than any distance, and a multiple of four, so that the stored bits still apply.
        const FAR: u16 = 4_000;
        let Group { grid, homes, blank_home } = self.group;
        let region = |set, cell| self.placements.region(set, cell);
        let bit = self.bits[region(set, blank) * self.words + usize::from(order / 64)]
            >> (order % 64)
            & 1;
        let start = FAR + 2 * bit as u16 + u16::from(self.is_odd(set));
        let mut placement = Placement { set, order, distance: start };
        while (placement.set, placement.order) != (homes, 0)
            || region(homes, blank) != region(homes, blank_home)
        {
            let slides = members(placement.set)
                .flat_map(|from| grid.neighbours(from).map(move |to| (from, to)));
            let possible = slides.filter(|&(_, to)| {
                placement.set >> to & 1 == 0
                    && region(placement.set, to) == region(placement.set, blank)
            });
            let nearer = possible
                .map(|(from, to)| (self.slide(placement, from, to, false), from))
                .find(|(next, _)| next.distance < placement.distance);
            (placement, blank) =
                nearer.expect("every placement of a solvable board has a way home");
        }
        Placement { set, order, distance: start - placement.distance }
    }

    /// Each slide changes the colour of one covered cell, so the set fixes the distance's parity.
    fn is_odd(&self, set: Cells) -> bool {
        members(set ^ self.group.homes).map(|cell| self.group.grid.distance(0, cell)).sum::<usize>()
            % 2
            == 1
    }

    /// Settles what has reached each region of a set, and passes it on. Returns the work done.
    fn visit(&mut self, set: Cells, distance: u32) -> usize {
        let grid = self.group.grid;
        let words = self.words;
        let build = &mut self.build;
        let free = !set & ((1 << grid.cells()) - 1);
        let mut work = 60;
        let mut next_region = 0;
        // Regions are numbered in the order of their first cells.
        for first in members(free) {
            let region = self.placements.region(set, first);
            if region < next_region {
                continue;
            }
            next_region = region + 1;
            work += words;
            let span = region * words..(region + 1) * words;
            if !build.settle(span.clone()) {
                continue;
            }
            if distance & 2 != 0 {
                self.bits[span]
                    .iter_mut()
                    .zip(&build.fresh)
                    .for_each(|(bits, fresh)| *bits |= fresh);
            }
            for to in members(free).filter(|&to| self.placements.region(set, to) == region) {
                for from in grid.neighbours(to).filter(|from| set >> from & 1 == 1) {
                    let onward = self.placements.region(set ^ (1 << from | 1 << to), from);
                    let reached = &mut build.reached[onward * words..][..words];
                    let indices = Placements::indices(set, from, to);
                    if indices.0 == indices.1 {
                        reached
                            .iter_mut()
                            .zip(&build.fresh)
                            .for_each(|(reached, fresh)| *reached |= fresh);
                        work += 20 + words;
                    } else {
                        let reordering = self.placements.reordering(indices);
                        for order in
                            build.fresh_orders.iter().map(|&order| reordering[usize::from(order)])
                        {
                            reached[usize::from(order / 64)] |= 1 << (order % 64);
                        }
                        work += 20 + 2 * build.fresh_orders.len();
                    }
                }
            }
        }
        work
    }
}

impl Build {
    /// Moves a region's newly reached orders to `fresh`. Returns whether there are any.
    fn settle(&mut self, span: core::ops::Range<usize>) -> bool {
        self.fresh.clear();
        self.fresh_orders.clear();
        for (reached, settled) in self.reached[span.clone()].iter_mut().zip(&mut self.settled[span])
        {
            let mut fresh = core::mem::take(reached) & !*settled;
            *settled |= fresh;
            let base = 64 * self.fresh.len() as u16;
            self.fresh.push(fresh);
            while fresh != 0 {
                self.fresh_orders.push(base + fresh.trailing_zeros() as u16);
                fresh &= fresh - 1;
            }
        }
        self.settled_any |= !self.fresh_orders.is_empty();
        !self.fresh_orders.is_empty()
    }
}

impl Table for TileTable {
    type Key = Group;

    const BUILDING_SIZE: f64 = 3.0;

    fn key(&self) -> &Group {
        &self.group
    }

    fn bytes(group: &Group) -> usize {
        (group.entries() / 4) as usize
            + choose(group.grid.cells(), group.tiles()) * (group.grid.cells() + 12)
    }

    fn cost(group: &Group) -> u64 {
        20 * group.entries() + 4_000 * choose(group.grid.cells(), group.tiles()) as u64
    }

    fn begin(&group: &Group) -> Option<Self> {
        let mut placements = Placements::new(group.grid, group.tiles())?;
        let sets = core::iter::successors(Some(group.first_set()), |&set| Some(next_set(set)));
        sets.take(choose(group.grid.cells(), group.tiles())).for_each(|set| placements.add(set));
        let words = placements.order_count.div_ceil(64);
        let room = || room_for(placements.region_count * words);
        let build = Build {
            set: group.first_set(),
            settled: room()?,
            reached: room()?,
            ..Build::default()
        };
        Some(Self { group, words, bits: room()?, placements, build })
    }

    #[inline]
    fn build(&mut self, work: usize) -> bool {
        let Some(mut distance) = self.build.distance else {
            let len = self.placements.region_count * self.words;
            if [&mut self.bits, &mut self.build.settled, &mut self.build.reached]
                .into_iter()
                .all(|words| fill_some(words, 0, len))
            {
                self.build.reached[self
                    .placements
                    .region(self.group.homes, self.group.blank_home)
                    * self.words] = 1;
                self.build.distance = Some(0);
            }
            return false;
        };
        let mut done = 0;
        while done < work {
            let set = self.build.set;
            done += if self.is_odd(set) == (distance % 2 == 1) {
                self.visit(set, distance)
            } else {
                20
            };
            self.build.set = next_set(set);
            if self.build.set >> self.group.grid.cells() != 0 {
                if !core::mem::take(&mut self.build.settled_any) {
                    self.build = Build::default();
                    return true;
                }
                self.build.set = self.group.first_set();
                distance += 1;
            }
        }
        self.build.distance = Some(distance);
        false
    }
}
