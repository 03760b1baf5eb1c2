//! Places that belong together: orbits, and blocks.

use alloc::{vec, vec::Vec};

use crate::values::PlaceMap;

/// The places in classes, each of which is named for its first place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Partition {
    names: Vec<u8>,
}

impl Partition {
    /// Each place by itself.
    pub fn new(places: usize) -> Self {
        Self { names: (0..places as u8).collect() }
    }

    /// The sets of places among which some maps can carry a piece.
    pub fn orbits(places: usize, maps: &[PlaceMap]) -> Self {
        let mut orbits = Self::new(places);
        maps.iter().for_each(|map| orbits.join_along(map));
        orbits
    }

    /// The smallest blocks that the maps carry whole, of which one has these two places. This is
    /// Atkinson's algorithm: if two places share a block, so do their images.
    pub fn blocks(places: usize, maps: &[PlaceMap], pair: [u8; 2]) -> Self {
        let mut blocks = Self::new(places);
        let mut pairs = vec![pair];
        while let Some(pair) = pairs.pop() {
            if blocks.join(pair) {
                pairs.extend(maps.iter().map(|map| pair.map(|place| map.of(place))));
            }
        }
        blocks
    }

    pub fn name_of(&self, place: u8) -> u8 {
        self.names[usize::from(place)]
    }

    /// Puts two places in one class. Returns whether they were apart.
    pub fn join(&mut self, pair: [u8; 2]) -> bool {
        let [a, b] = pair.map(|place| self.name_of(place));
        if a != b {
            self.names
                .iter_mut()
                .filter(|name| **name == a.max(b))
                .for_each(|name| *name = a.min(b));
        }
        a != b
    }

    /// Puts each place in the class of its image.
    pub fn join_along(&mut self, map: &PlaceMap) {
        map.moved().for_each(|place| _ = self.join([place, map.of(place)]));
    }

    pub fn class_of(&self, place: u8) -> Vec<u8> {
        self.places().filter(|&other| self.name_of(other) == self.name_of(place)).collect()
    }

    pub fn classes(&self) -> impl Iterator<Item = Vec<u8>> {
        self.places().filter(|&place| self.name_of(place) == place).map(|it| self.class_of(it))
    }

    fn places(&self) -> impl Iterator<Item = u8> {
        0..self.names.len() as u8
    }
}

/// Ways to divide an orbit into blocks that the maps carry whole, with the smallest blocks first.
/// Any other way is made by joining these.
pub(super) fn block_systems(orbit: &[u8], maps: &[PlaceMap]) -> Vec<Vec<Vec<u8>>> {
    let mut systems: Vec<Vec<Vec<u8>>> = Vec::new();
    for &other in &orbit[1..] {
        let blocks = Partition::blocks(maps[0].places(), maps, [orbit[0], other]);
        let system = Vec::from_iter(blocks.classes().filter(|block| block.len() > 1));
        if system.len() > 1 && !systems.contains(&system) {
            systems.insert(systems.partition_point(|it| it.len() >= system.len()), system);
        }
    }
    systems
}
