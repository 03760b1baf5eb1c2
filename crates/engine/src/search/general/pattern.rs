//! A pattern database: how many moves bring a few chosen pieces home, from wherever they are.

use alloc::{sync::Arc, vec, vec::Vec};

use crate::{
    search::Table,
    values::{
        Generators, PlaceMap,
        memory::{fill_some, room_for},
    },
};

/// An entry that has not been reached is at least this far.
const UNREACHED: u8 = u8::MAX;

#[derive(Clone, PartialEq)]
pub(super) struct PatternKey {
    pub generators: Arc<Generators>,
    /// The homes of the chosen pieces.
    pub homes: Vec<u8>,
}

/// The pieces' places are the digits of an index. Some indexes are no position, but then a move takes each
/// row of the table, which shares its first digits, to one other row. So building stays within the cache.
pub(super) struct Pattern {
    key: PatternKey,
    distances: Vec<u8>,
    /// The length of a row.
    width: usize,
    /// For each move and each column, the column after that move.
    moved_columns: Vec<u16>,
    /// For each row, the greatest distance in it so far.
    latest: Vec<Option<u8>>,
    /// The distance whose neighbours are being marked, and the next row to look at.
    depth: u8,
    row: usize,
}

impl PatternKey {
    fn size(&self) -> usize {
        self.generators.places().pow(self.homes.len() as u32)
    }

    fn column_digits(&self) -> usize {
        self.homes.len().div_ceil(2)
    }

    /// A number of so many digits, after a move.
    fn moved(&self, number: usize, digits: usize, map: &PlaceMap) -> usize {
        let places = self.generators.places();
        let worths = (0..digits as u32).map(|digit| places.pow(digit));
        worths.map(|worth| usize::from(map.of((number / worth % places) as u8)) * worth).sum()
    }
}

impl Pattern {
    /// The distance of the chosen pieces from these places.
    #[inline(always)]
    pub fn distance(&self, places: impl Iterator<Item = u8>) -> u8 {
        let base = self.key.generators.places();
        self.distances[places.fold(0, |index, place| index * base + usize::from(place))]
    }

    /// Marks the neighbours of one row's entries at the present depth. Returns the work that that took.
    #[inline]
    fn spread_row(&mut self, frontier: &mut Vec<u16>) -> usize {
        const CHUNK: usize = 32;
        let Self { key, distances, width, depth, .. } = self;
        frontier.clear();
        for (index, chunk) in distances[self.row * *width..][..*width].chunks(CHUNK).enumerate() {
            if chunk.iter().fold(false, |has_any, distance| has_any | (distance == depth)) {
                let found = chunk.iter().enumerate().filter(|(_, distance)| *distance == depth);
                frontier.extend(found.map(|(column, _)| (index * CHUNK + column) as u16));
            }
        }
        let row_digits = key.homes.len() - key.column_digits();
        for (map, columns) in key.generators.maps().iter().zip(self.moved_columns.chunks(*width)) {
            let row = key.moved(self.row, row_digits, map);
            let entries = &mut distances[row * *width..][..*width];
            let mut has_new = false;
            for &column in &*frontier {
                let entry = &mut entries[usize::from(columns[usize::from(column)])];
                has_new |= *entry == UNREACHED;
                *entry = (*entry).min(*depth + 1);
            }
            if has_new {
                self.latest[row] = Some(*depth + 1);
            }
        }
        *width / 4 + key.generators.maps().len() * (30 + 2 * frontier.len())
    }
}

impl Table for Pattern {
    type Key = PatternKey;
    const BUILDING_SIZE: f64 = 1.0;

    fn key(&self) -> &PatternKey {
        &self.key
    }

    fn bytes(key: &PatternKey) -> usize {
        key.size()
    }

    fn cost(key: &PatternKey) -> u64 {
        let places = key.generators.places();
        let positions: u64 = (0..key.homes.len()).map(|taken| (places - taken) as u64).product();
        6 * key.size() as u64 + positions * (10 + 2 * key.generators.maps().len() as u64)
    }

    fn begin(key: &PatternKey) -> Option<Self> {
        let width = key.generators.places().pow(key.column_digits() as u32);
        Some(Self {
            key: key.clone(),
            distances: room_for(key.size())?,
            width,
            moved_columns: room_for(width * key.generators.maps().len())?,
            latest: vec![None; key.size() / width],
            depth: 0,
            row: 0,
        })
    }

    #[inline]
    fn build(&mut self, work: usize) -> bool {
        let key = &self.key;
        if !fill_some(&mut self.distances, UNREACHED, key.size()) {
            return false;
        }
        if let Some(map) = key.generators.maps().get(self.moved_columns.len() / self.width) {
            let columns =
                (0..self.width).map(|column| key.moved(column, key.column_digits(), map) as u16);
            self.moved_columns.extend(columns);
            let home = key
                .homes
                .iter()
                .fold(0, |index, &home| index * key.generators.places() + usize::from(home));
            self.distances[home] = 0;
            self.latest[home / self.width] = Some(0);
            return false;
        }
        let mut frontier = Vec::new();
        let mut done = 0;
        while done < work {
            done += if self.latest[self.row] >= Some(self.depth) {
                self.spread_row(&mut frontier)
            } else {
                2
            };
            self.row = (self.row + 1) % self.latest.len();
            if self.row == 0 {
                self.depth += 1;
                if self.depth == UNREACHED - 1 || !self.latest.contains(&Some(self.depth)) {
                    self.moved_columns = Vec::new();
                    return true;
                }
            }
        }
        false
    }
}
