//! IDA* on the largest of many lookups in a few tables.
//!
//! An oval's one table is looked up with each bead in turn as its first. A line's tables are looked
//! up as they are and mirrored. Every lookup is also made for the inverse permutation, which is as
//! far from home, and each node branches on whichever of the two looks farther.

use alloc::{rc::Rc, vec, vec::Vec};

use super::{
    database::{BeadTable, LONGEST_PATTERN, MOST_BEADS, Pattern, images},
    pruning::{flips_for_inversions, may_follow},
};
use crate::{
    Board,
    rules::{Track, homes},
    search::{Code, NO_MOVE, Seen, TableChoice, Tree},
};

/// The most entries in all of a tier's tables.
const TIER_ENTRIES: [u64; 4] = [8_000, 300_000, 9_000_000, 130_000_000];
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
        let entries =
            |tier: &Vec<Pattern>| tier.iter().map(Pattern::entries).fold(0, u64::saturating_add);
        let largest_within = |most: u64| {
            sizes.clone().rev().map(|size| self.of_size(size)).find(|tier| entries(tier) <= most)
        };
        let mut tiers: Vec<_> = TIER_ENTRIES.into_iter().filter_map(largest_within).collect();
        tiers.dedup();
        tiers
    }

    fn tree(&self, tables: Vec<Rc<BeadTable>>) -> PatternTree {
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
        let root = Node { rows, code: NO_MOVE, last: [NO_MOVE; 2], inversions };
        PatternTree { track: self.track, images: images(self.track), lookups, root }
    }
}

struct Lookup {
    table: Rc<BeadTable>,
    /// The beads, by home, that stand for the pattern's.
    beads: Vec<u8>,
    mirrored: bool,
}

pub(super) struct PatternTree {
    track: Track,
    images: Vec<[u8; MOST_BEADS]>,
    lookups: Vec<Lookup>,
    root: Node,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    /// The place of the bead with each home, and the same for the inverse permutation.
    rows: [[u8; MOST_BEADS]; 2],
    code: Code,
    /// The latest flip of each.
    last: [Code; 2],
    /// Counted only on a line.
    inversions: u16,
}

impl PatternTree {
    #[inline(always)]
    fn look_up(&self, lookup: &Lookup, place_of: impl Fn(usize) -> u8) -> usize {
        let places = lookup.beads.iter().map(|&bead| place_of(usize::from(bead) % MOST_BEADS));
        let last = self.track.beads() as u8 - 1;
        lookup
            .table
            .distance(places.map(|place| if lookup.mirrored { last - place } else { place }))
            .into()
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
            self.lookups.iter().map(|lookup| self.look_up(lookup, |home| places[home])).max()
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
        if left == 0 {
            return self.is_home(&node.rows[0]);
        }
        // A flip changes a lookup by at most one, so only those at the limit, or one below it,
        // can rule a flip out. These are sets of lookups, for each row.
        let mut at_limit = [0u32; 2];
        let mut near_limit = [0u32; 2];
        for side in [1, 0].map(|other| other ^ usize::from(node.code >= INVERSE)) {
            for (nth, lookup) in self.lookups.iter().enumerate() {
                let distance = self.look_up(lookup, |home| node.rows[side][home]);
                if distance > left {
                    return false;
                }
                at_limit[side] |= u32::from(distance == left) << nth;
                near_limit[side] |= u32::from(distance + 1 == left) << nth;
            }
        }
        let tightness =
            |side: usize| 4 * at_limit[side].count_ones() + near_limit[side].count_ones();
        let side = usize::from(tightness(1) > tightness(0));
        let places = &node.rows[side];
        let homes = &node.rows[1 - side];
        'flips: for (start, image) in self.images.iter().enumerate() {
            if !may_follow(self.track, node.last[side], start) {
                continue;
            }
            let inversions = self.inversions_after(node, homes, start);
            if flips_for_inversions(self.track, inversions.into()) as usize >= left {
                continue;
            }
            let place_of = |home: usize| image[usize::from(places[home]) % MOST_BEADS];
            for mut unchecked in [at_limit[side], near_limit[side]] {
                while unchecked != 0 {
                    if self.look_up(&self.lookups[unchecked.trailing_zeros() as usize], place_of)
                        >= left
                    {
                        continue 'flips;
                    }
                    unchecked &= unchecked - 1;
                }
            }
            let mut child =
                Node { code: start as Code + INVERSE * side as Code, inversions, ..*node };
            child.last[side] = start as Code;
            for home in 0..self.track.beads() {
                child.rows[side][home] = place_of(home);
                child.rows[1 - side][usize::from(place_of(home)) % MOST_BEADS] = home as u8;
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
        30 * self.lookups.len() + 15 * self.images.len()
    }
}
