//! IDA* on the largest of many lookups in a few tables.
//!
//! An oval's one table is looked up with each bead in turn as its first. A line's tables are looked
//! up as they are and mirrored. Every lookup is also made for the inverse permutation, which is as
//! far from home. Its first flip is the solution's last, so a node can branch on either end of the
//! solution, and takes the end that has fewer flips left open.
//!
//! Flips that share no bead can be made in either order. So once a flip is ruled out as the first,
//! it is ruled out as the next too, until one that overlaps it has been made: else it could be moved
//! to the front. The same holds at the other end, and a flip at one end opens nothing at the other.

use alloc::{sync::Arc, vec, vec::Vec};

use super::{
    database::{BeadTable, Pattern, images},
    placements::{LONGEST_PATTERN, MOST_BEADS, Placement},
    pruning::flips_for_inversions,
};
use crate::{
    rules::{Board, Track},
    search::{Code, NO_MOVE, Seen, TableChoice, Tree},
    values::{homes, members, set_of},
};

/// The most blocks in all of a tier's tables. The last takes 141 MB, and a quarter more to build.
const TIER_BLOCKS: [u64; 4] = [1_000, 20_000, 300_000, 2_200_000];
/// About how many table entries are read together.
const BATCH: usize = 12;
/// Marks the code of a flip of the inverse.
const INVERSE: Code = 1024;

pub(super) struct Patterns {
    track: Track,
    homes: Vec<usize>,
}

impl Patterns {
    pub(super) fn new(track: Track, board: &Board) -> Self {
        Self { track, homes: homes(board.pieces(), board.target()) }
    }

    fn of_size(&self, size: usize) -> Vec<Pattern> {
        let n = self.track.beads();
        let pattern = |home: &dyn Fn(usize) -> usize| Pattern {
            track: self.track,
            homes: (0..size).map(|i| home(i) as u8).collect(),
        };
        if self.track.is_oval() || size + 1 >= n {
            return vec![pattern(&|i| i)];
        }
        // Beads from both ends must cross the whole track, and each other.
        vec![pattern(&|i| i), pattern(&|i| if i <= size / 2 { i } else { n - size + i })]
    }
}

impl TableChoice for Patterns {
    type Table = BeadTable;
    type Tree = PatternTree;

    fn tiers(&self) -> Vec<Vec<Pattern>> {
        let sizes = 2..self.track.beads().min(LONGEST_PATTERN + 1);
        let blocks =
            |tier: &Vec<Pattern>| tier.iter().map(Pattern::blocks).fold(0, u64::saturating_add);
        let largest_within = |most: u64| {
            sizes.clone().rev().map(|size| self.of_size(size)).find(|tier| blocks(tier) <= most)
        };
        let mut tiers: Vec<_> = TIER_BLOCKS.into_iter().filter_map(largest_within).collect();
        tiers.dedup();
        tiers
    }

    fn tree(&self, tables: Vec<Arc<BeadTable>>) -> PatternTree {
        let n = self.track.beads();
        let mut lookups = Vec::new();
        for table in tables {
            let lookup = |mirrored, bead: &dyn Fn(usize) -> usize| {
                let beads =
                    table.pattern.homes.iter().map(|&home| bead(home.into()) as u8).collect();
                Lookup { table: table.clone(), beads, mirrored }
            };
            match self.track.is_oval() {
                true => lookups.extend((0..n).map(|turn| lookup(false, &|home| (home + turn) % n))),
                false => lookups
                    .extend([lookup(false, &|home| home), lookup(true, &|home| n - 1 - home)]),
            }
        }
        let mut rows = [[0; MOST_BEADS]; 2];
        for (place, &home) in self.homes.iter().enumerate() {
            rows[0][home] = place as u8;
            rows[1][place] = home as u8;
        }
        let crossed = |place: usize| {
            self.homes[..place].iter().filter(|&&home| home > self.homes[place]).count() as u16
        };
        let inversions = if self.track.is_oval() { 0 } else { (0..n).map(crossed).sum() };
        let images = images(self.track);
        let moved = |start: usize| set_of(self.track.flip(start).moved(n));
        let overlapping = (0..images.len()).map(|start| {
            let overlaps = |&other: &usize| other != start && moved(other) & moved(start) != 0;
            set_of((0..images.len()).filter(overlaps))
        });
        let root = Node { rows, code: NO_MOVE, open: [set_of(0..images.len()); 2], inversions };
        let overlapping = overlapping.collect();
        PatternTree {
            track: self.track,
            overlapping,
            images,
            lookups,
            root,
            batch: Vec::new(),
            reads: 0,
        }
    }
}

struct Lookup {
    table: Arc<BeadTable>,
    /// The beads, by home, that stand for the pattern's.
    beads: Vec<u8>,
    mirrored: bool,
}

pub(super) struct PatternTree {
    track: Track,
    images: Vec<[u8; MOST_BEADS]>,
    /// For each flip, the set of the others that move a bead which it moves.
    overlapping: Vec<u32>,
    lookups: Vec<Lookup>,
    root: Node,
    batch: Vec<Read>,
    /// How many times the latest expansion read a table.
    reads: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The place of the bead with each home, and the same for the inverse permutation.
    rows: [[u8; MOST_BEADS]; 2],
    code: Code,
    /// The set of flips that are not ruled out for each.
    open: [u32; 2],
    /// The number of inversions, which is counted only on a line.
    inversions: u16,
}

/// The lookups that can rule a flip out, as sets. A flip changes a lookup by at most one, so these
/// are the ones that leave no flip to spare, and those that leave one.
#[derive(Clone, Copy, Default)]
struct Tight {
    at_limit: u32,
    near_limit: u32,
}

/// One lookup's placement after one flip.
#[derive(Clone, Copy)]
struct Read {
    placement: Placement,
    nth: usize,
    start: usize,
}

impl Lookup {
    #[inline(always)]
    fn placement(&self, place_of: impl Fn(usize) -> u8) -> Placement {
        let last = self.table.pattern.track.beads() as u8 - 1;
        self.table.placements.number(|nth| {
            let place = place_of(usize::from(self.beads[nth]) % MOST_BEADS);
            if self.mirrored { last - place } else { place }
        })
    }

    #[inline(always)]
    fn distance(&self, place_of: impl Fn(usize) -> u8) -> usize {
        self.table.distance(self.placement(place_of)).into()
    }
}

impl PatternTree {
    /// `None` if a lookup needs more flips than are left.
    #[inline(always)]
    fn tight_lookups(&mut self, places: &[u8; MOST_BEADS], left: usize) -> Option<Tight> {
        // All are numbered before any is read, so that the waits for memory overlap.
        let mut placements = [Placement::default(); MOST_BEADS];
        for (placement, lookup) in placements.iter_mut().zip(&self.lookups) {
            *placement = lookup.placement(|home| places[home]);
        }
        self.reads += self.lookups.len();
        let mut tight = Tight::default();
        let mut farthest = 0;
        for (nth, (lookup, placement)) in self.lookups.iter().zip(placements).enumerate() {
            let distance = usize::from(lookup.table.distance(placement));
            farthest = farthest.max(distance);
            tight.at_limit |= u32::from(distance == left) << nth;
            tight.near_limit |= u32::from(distance + 1 == left) << nth;
        }
        (farthest <= left).then_some(tight)
    }

    /// The open flips of a side that no bound rules out.
    #[inline(always)]
    fn still_open(&mut self, node: &Node, side: usize, tight: Tight, left: usize) -> u32 {
        let mut open = node.open[side];
        if !self.track.is_oval() {
            open = set_of(members(open).filter(|&start| {
                let inversions = self.inversions_after(node, &node.rows[1 - side], start);
                (flips_for_inversions(self.track, inversions.into()) as usize) < left
            }));
        }
        let places = &node.rows[side];
        let mut lookups = members(tight.at_limit).chain(members(tight.near_limit)).peekable();
        while open != 0 && lookups.peek().is_some() {
            // Enough are read together for their waits to overlap, but each batch may close flips
            // that the next then need not try.
            self.batch.clear();
            while self.batch.len() < BATCH
                && let Some(nth) = lookups.next()
            {
                self.batch.extend(members(open).map(|start| {
                    let image = &self.images[start];
                    let place_of = |home: usize| image[usize::from(places[home]) % MOST_BEADS];
                    Read { placement: self.lookups[nth].placement(place_of), nth, start }
                }));
            }
            for &Read { placement, nth, start } in &self.batch {
                let distance = usize::from(self.lookups[nth].table.distance(placement));
                open &= !(u32::from(distance >= left) << start);
            }
            self.reads += self.batch.len();
        }
        open
    }

    fn is_home(&self, places: &[u8; MOST_BEADS]) -> bool {
        let n = self.track.beads();
        let origin = if self.track.is_oval() { places[0].into() } else { 0 };
        (0..n).all(|home| usize::from(places[home]) == (origin + home) % n)
    }

    fn inversions_after(&self, node: &Node, homes: &[u8; MOST_BEADS], start: usize) -> u16 {
        if self.track.is_oval() {
            return 0;
        }
        let window = &homes[start..start + self.track.window()];
        let change = |i: usize| {
            window[..i].iter().map(|&earlier| if earlier > window[i] { -1 } else { 1 }).sum::<i16>()
        };
        node.inversions.wrapping_add_signed((1..window.len()).map(change).sum())
    }
}

impl Tree for PatternTree {
    type Node = Node;

    fn root(&mut self) -> (Node, usize) {
        let of_row = |places: &[u8; MOST_BEADS]| {
            self.lookups.iter().map(|lookup| lookup.distance(|home| places[home])).max()
        };
        (self.root, self.root.rows.iter().filter_map(of_row).max().unwrap_or(0))
    }

    fn expand(
        &mut self,
        node: &Node,
        _: usize,
        left: usize,
        _: &mut Seen,
        mut push: impl FnMut(Node),
    ) -> bool {
        self.reads = 0;
        if left == 0 {
            return self.is_home(&node.rows[0]);
        }
        // The side that was not flipped comes first, since its lookups are not yet checked at all.
        let mut open = [0; 2];
        for side in [1, 0].map(|other| other ^ usize::from(node.code >= INVERSE)) {
            let Some(tight) = self.tight_lookups(&node.rows[side], left) else { return false };
            open[side] = self.still_open(node, side, tight, left);
            if open[side] == 0 {
                return false;
            }
        }
        let side = usize::from(open[1].count_ones() < open[0].count_ones());
        let places = &node.rows[side];
        // Each solution is left to the last child that it can begin with.
        let mut earlier = 0;
        for start in members(open[side]) {
            let inversions = self.inversions_after(node, &node.rows[1 - side], start);
            let code = start as Code + INVERSE * side as Code;
            let mut child = Node { code, inversions, open, ..*node };
            child.open[side] = earlier | self.overlapping[start];
            earlier |= 1 << start;
            for (home, &place) in places.iter().enumerate().take(self.track.beads()) {
                let place = self.images[start][usize::from(place) % MOST_BEADS];
                child.rows[side][home] = place;
                child.rows[1 - side][usize::from(place) % MOST_BEADS] = home as u8;
            }
            push(child);
        }
        false
    }

    fn code(node: &Node) -> Code {
        node.code
    }

    /// Flips of the inverse come last, the first chosen last of all. On an oval they are counted
    /// from wherever the goal's first bead ends up.
    fn solution(&self, path: &[Code]) -> Vec<Code> {
        let mut codes: Vec<Code> = path.iter().copied().filter(|&code| code < INVERSE).collect();
        let of_inverse: Vec<Code> =
            path.iter().filter_map(|code| code.checked_sub(INVERSE)).collect();
        let follow = |flips: &[Code], place: u8| {
            flips
                .iter()
                .fold(place, |place, &start| self.images[usize::from(start)][usize::from(place)])
        };
        let first_bead = of_inverse.iter().rev().fold(0, |home, &start| follow(&[start], home));
        let origin = Code::from(follow(&codes, self.root.rows[0][usize::from(first_bead)]));
        codes.extend(
            of_inverse.iter().rev().map(|start| (start + origin) % self.track.beads() as Code),
        );
        codes
    }

    fn cost(&self) -> usize {
        50 + 45 * self.reads
    }
}
