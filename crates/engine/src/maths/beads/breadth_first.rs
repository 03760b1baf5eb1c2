//! Breadth-first search on beads, from one end or from both, kept plain so that it can be watched.

use alloc::{string::String, vec, vec::Vec};
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};
use serde::{Deserialize, Serialize};

use crate::{
    rules::{Board, Track},
    values::{Move, homes, memory, write_list},
};

/// What a [`BreadthFirstSearch`] has seen so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BreadthFirstReport {
    /// The positions first seen at each depth from the start, and from the goal.
    pub depths: [Vec<u32>; 2],
    /// How the search ended, if it has.
    pub end: Option<BreadthFirstEnd>,
}

/// How a [`BreadthFirstSearch`] ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BreadthFirstEnd {
    /// A shortest solution.
    Found(String),
    /// Every position that can be reached was seen, and the goal is not among them.
    Exhausted,
    /// The memory that it was given is full.
    OutOfMemory,
}

/// Where a position came from: its parent's index, and the side that found it in the top bit.
type Origin = u32;
const FROM_GOAL: Origin = 1 << 31;

/// Plain breadth-first search on a bead track, from the start or from both ends.
///
/// ```
/// use permuzzle_engine::{Board, maths::{BreadthFirstEnd, BreadthFirstSearch}};
///
/// let board = Board::read("line-6-4".parse()?, "1,5,4,3,2,6", "")?;
/// let mut search = BreadthFirstSearch::new(&board, true, 1 << 20).unwrap();
/// while !search.advance() {}
/// assert_eq!(search.report().end, Some(BreadthFirstEnd::Found("f1".into())));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub struct BreadthFirstSearch {
    track: Track,
    start: Vec<u8>,
    two_sided: bool,
    capacity: usize,
    /// Every position seen, end to end. A byte is a bead's place in the goal.
    rows: Vec<u8>,
    origins: Vec<Origin>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// For each side, the positions of its deepest level that are still to be expanded.
    frontiers: [core::ops::Range<usize>; 2],
    side: usize,
    level_start: usize,
    report: BreadthFirstReport,
}

impl BreadthFirstSearch {
    /// A search that may use `bytes` of memory, or `None` if the board is not a bead track, or if
    /// the memory cannot be allocated.
    #[inline(never)]
    pub fn new(board: &Board, two_sided: bool, bytes: usize) -> Option<Self> {
        let track = board.puzzle().track()?;
        let capacity = Self::capacity(track, bytes);
        let mut index = HashTable::new();
        index.try_reserve(capacity, |_| 0).ok()?;
        let start = homes(board.pieces(), board.target()).into_iter().map(|home| home as u8);
        let mut search = Self {
            track,
            start: start.collect(),
            two_sided,
            capacity,
            rows: memory::room_for(capacity * track.beads())?,
            origins: memory::room_for(capacity)?,
            index,
            hasher: DefaultHashBuilder::default(),
            frontiers: [0..1, 1..2],
            side: 0,
            level_start: 2,
            report: BreadthFirstReport {
                depths: [vec![1], if two_sided { vec![1] } else { vec![] }],
                end: None,
            },
        };
        search.insert(&search.flipped(&search.start, None), 0);
        search.insert(&Vec::from_iter(0..track.beads() as u8), FROM_GOAL | 1);
        if board.is_solved() {
            search.report.end = Some(BreadthFirstEnd::Found(String::new()));
        } else {
            search.report.depths[0].push(0);
        }
        Some(search)
    }

    /// How many positions fit in `bytes`: each takes its beads, its origin, and at worst two and
    /// a bit slots of the hash table.
    pub fn capacity(track: Track, bytes: usize) -> usize {
        (bytes / (track.beads() + size_of::<Origin>() + 12)).max(2)
    }

    /// What has been seen so far.
    pub fn report(&self) -> &BreadthFirstReport {
        &self.report
    }

    /// The share of its memory that is in use.
    pub fn share_done(&self) -> f64 {
        self.origins.len() as f64 / self.capacity as f64
    }

    /// Works for a moment, and returns whether the search has ended.
    pub fn advance(&mut self) -> bool {
        for _ in 0..1 + 1000 / self.track.flips() {
            if self.report.end.is_some() {
                return true;
            }
            self.report.end = match self.frontiers[self.side].next() {
                Some(parent) => self.expand(parent),
                None => self.deepen(),
            };
        }
        false
    }

    /// Levels are finished in turn, so the first meeting is on a shortest way.
    fn expand(&mut self, parent: usize) -> Option<BreadthFirstEnd> {
        let side = self.origins[parent] & FROM_GOAL;
        for flip in 0..self.track.flips() {
            let row = self.flipped(self.row(parent), Some(flip));
            let hash = self.hasher.hash_one(&row[..]);
            match self.index.find(hash, |&other| self.row(other as usize) == row) {
                Some(&other) if self.origins[other as usize] & FROM_GOAL == side => {}
                Some(&other) if side == 0 => return Some(self.join(parent, other as usize)),
                Some(&other) => return Some(self.join(other as usize, parent)),
                None if self.origins.len() == self.capacity => {
                    return Some(BreadthFirstEnd::OutOfMemory);
                }
                None => {
                    self.insert(&row, side | parent as Origin);
                    *self.report.depths[self.side].last_mut()? += 1;
                }
            }
        }
        None
    }

    fn deepen(&mut self) -> Option<BreadthFirstEnd> {
        self.frontiers[self.side] = self.level_start..self.origins.len();
        if self.frontiers[self.side].is_empty() {
            self.report.depths[self.side].pop();
            return Some(BreadthFirstEnd::Exhausted);
        }
        self.level_start = self.origins.len();
        self.side ^= usize::from(self.two_sided);
        self.report.depths[self.side].push(0);
        None
    }

    fn row(&self, index: usize) -> &[u8] {
        &self.rows[index * self.track.beads()..][..self.track.beads()]
    }

    /// The row after a flip, if any. An oval is then turned so that its rotations are one position.
    fn flipped(&self, row: &[u8], flip: Option<usize>) -> Vec<u8> {
        let mut row = row.to_vec();
        flip.inspect(|&start| self.track.flip(start).permute(&mut row));
        let first = row.iter().position(|&home| home == 0).filter(|_| self.track.is_oval());
        row.rotate_left(first.unwrap_or(0));
        row
    }

    fn insert(&mut self, row: &[u8], origin: Origin) {
        // The table has all the room it will need, so it never has to hash anything again.
        self.index.insert_unique(self.hasher.hash_one(row), self.origins.len() as u32, |_| 0);
        self.rows.extend_from_slice(row);
        self.origins.push(origin);
    }

    /// The flips through two neighbouring positions, one found from each end.
    fn join(&mut self, from_start: usize, from_goal: usize) -> BreadthFirstEnd {
        let ancestry = |index: usize| {
            core::iter::successors(Some(index), |&index| {
                Some((self.origins[index] & !FROM_GOAL) as usize).filter(|&parent| parent != index)
            })
        };
        let mut way: Vec<usize> = ancestry(from_start).collect();
        way.reverse();
        way.extend(ancestry(from_goal));
        let mut row = self.start.clone();
        let mut moves = Vec::new();
        for &next in &way[1..] {
            let leads_on = |&flip: &usize| self.flipped(&row, Some(flip)) == self.row(next);
            let flip = (0..self.track.flips()).find(leads_on).expect("the way is made of flips");
            self.track.flip(flip).permute(&mut row);
            moves.push(Move::Turn(flip));
        }
        // The meeting place was reached from this side too.
        self.report.depths[self.side].last_mut().into_iter().for_each(|count| *count += 1);
        BreadthFirstEnd::Found(write_list(&moves))
    }
}
