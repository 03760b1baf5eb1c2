//! The positions nearest to some centres, by breadth-first search.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::values::{
    Code, Generators, Meter, PlaceMap, Word, limits::GROUP_PLACES, memory::room_for,
};

/// Positions, each a row with a colour for each place, in order of their distance. Of the shortest words
/// that reach a position, its own is the first in the order of the codes.
pub(super) struct Ball {
    places: usize,
    rows: Vec<u8>,
    links: Vec<Link>,
    index: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The most positions that it may hold.
    capacity: usize,
    /// How many positions have all their neighbours here.
    expanded: usize,
}

/// How a position was first reached.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub parent: u32,
    pub code: Code,
    pub depth: u16,
}

impl Ball {
    /// The memory for each position, beside its row.
    pub const OVERHEAD: usize = size_of::<Link>() + 10;

    /// A ball of just its centres, if there is room for it to grow to `capacity`.
    pub fn new(centres: &[Vec<u8>], capacity: usize) -> Option<Self> {
        let places = centres[0].len();
        let mut index = HashTable::new();
        index.try_reserve(capacity, |_| 0).ok()?;
        let (rows, links) = (room_for(capacity * places)?, room_for(capacity)?);
        let hasher = DefaultHashBuilder::default();
        let mut ball = Self { places, rows, links, index, hasher, capacity, expanded: 0 };
        centres.iter().for_each(|row| ball.insert(row, Link { parent: 0, code: 0, depth: 0 }));
        Some(ball)
    }

    /// The permutations with the shortest words. Each row says where the piece at each place began.
    pub async fn of_group(generators: &Generators, capacity: usize, meter: &Meter) -> Self {
        let identity = PlaceMap::identity(generators.places()).images().into();
        let mut ball = Self::new(&[identity], capacity).expect("a small ball has room");
        while ball.grow(generators) {
            meter.spend(Self::work_to_grow(generators)).await;
        }
        ball
    }

    pub fn work_to_grow(generators: &Generators) -> usize {
        generators.maps().len() * (40 + generators.places())
    }

    /// Adds the neighbours of one more position. Returns whether there was one, and room for them.
    #[inline]
    pub fn grow(&mut self, generators: &Generators) -> bool {
        let parent = self.expanded;
        if parent == self.len() || self.len() + generators.maps().len() > self.capacity {
            return false;
        }
        let Some(depth) = self.links[parent].depth.checked_add(1) else { return false };
        let mut row = [0; GROUP_PLACES];
        for code in generators.codes() {
            move_row(self.row(parent), generators.map(code), &mut row);
            self.insert(&row[..self.places], Link { parent: parent as u32, code, depth });
        }
        self.expanded += 1;
        true
    }

    #[inline]
    fn insert(&mut self, row: &[u8], link: Link) {
        if self.find(row).is_none() {
            // The table has all the room it will need, so it never has to hash anything again.
            self.index.insert_unique(self.hasher.hash_one(row), self.len() as u32, |_| 0);
            self.rows.extend_from_slice(row);
            self.links.push(link);
        }
    }

    #[inline]
    pub fn find(&self, row: &[u8]) -> Option<usize> {
        let found = self.index.find(self.hasher.hash_one(row), |&it| self.row(it as usize) == row);
        found.map(|&index| index as usize)
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    #[inline]
    pub fn row(&self, index: usize) -> &[u8] {
        &self.rows[index * self.places..][..self.places]
    }

    #[inline]
    pub fn link(&self, index: usize) -> Link {
        self.links[index]
    }

    /// Every position that is no farther than this is here.
    pub fn radius(&self) -> usize {
        self.links[self.expanded.min(self.len() - 1)].depth.into()
    }

    /// The moves from a centre to a position.
    pub fn word(&self, index: usize) -> Word {
        let links = core::iter::successors(Some(self.links[index]), |it| {
            Some(self.links[it.parent as usize])
        });
        let mut word =
            Vec::from_iter(links.take_while(|link| link.depth > 0).map(|link| link.code));
        word.reverse();
        word
    }
}

/// Writes a row as it is after a move.
#[inline]
pub(super) fn move_row(row: &[u8], map: &PlaceMap, after: &mut [u8; GROUP_PLACES]) {
    for (&colour, &place) in row.iter().zip(map.images()) {
        after[usize::from(place) % GROUP_PLACES] = colour;
    }
}
