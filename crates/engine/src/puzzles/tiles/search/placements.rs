//! Numbering the ways that a few tiles can stand on a board.
//!
//! A placement is the set of cells that they cover, the region of free cells that the blank is
//! in, and their order when read row by row. A sideways slide keeps the order; an upright one
//! moves one tile within it.

use alloc::{vec, vec::Vec};

use crate::{
    rules::Grid,
    values::{choose, members, memory::room_for, order_number, order_of},
};

/// A set of cells.
pub(super) type Cells = u32;

pub(super) struct Placements {
    grid: Grid,
    tiles: usize,
    /// A set's number is the sum of a part for its low cells and a part for its high ones.
    low_bits: usize,
    low_parts: Vec<u32>,
    high_parts: Vec<u32>,
    /// For each set and cell, the number of the (set, region) pair, less that of the set's first.
    regions: Vec<u8>,
    first_regions: Vec<u32>,
    pub region_count: usize,
    pub order_count: usize,
    /// For each index that a tile leaves and index that it takes, what each order becomes.
    reorderings: Vec<u16>,
}

/// The next larger set of as many cells (Gosper's hack), which is the next by number.
pub(super) fn next_set(set: Cells) -> Cells {
    let carried = set + (set & set.wrapping_neg());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}

impl Placements {
    /// Every set must then be added, in order.
    pub(super) fn new(grid: Grid, tiles: usize) -> Option<Self> {
        let low_bits = grid.cells() / 2;
        let sets = choose(grid.cells(), tiles);
        let part = |cells: Cells, below: usize| {
            members(cells).zip(below + 1..).map(|(cell, nth)| choose(cell, nth) as u32).sum()
        };
        let fits = |cells: Cells| cells.count_ones() as usize <= tiles;
        let low_part = |low: Cells| if fits(low) { part(low, 0) } else { 0 };
        let high_part = |high: Cells| {
            if fits(high) { part(high << low_bits, tiles - high.count_ones() as usize) } else { 0 }
        };
        let order_count = (1..=tiles).product();
        let mut reorderings = vec![0; tiles * tiles * order_count];
        for number in 0..order_count {
            let order = order_of(number, tiles);
            for from in 0..tiles {
                let mut moved = order.clone();
                for to in from..tiles.min(from + grid.width()) {
                    let after = order_number(&moved);
                    reorderings[(from * tiles + to) * order_count + number] = after;
                    reorderings[(to * tiles + from) * order_count + usize::from(after)] =
                        number as u16;
                    moved.swap(to, (to + 1).min(tiles - 1));
                }
            }
        }
        Some(Self {
            grid,
            tiles,
            low_bits,
            low_parts: (0..1 << low_bits).map(low_part).collect(),
            high_parts: (0..1 << (grid.cells() - low_bits)).map(high_part).collect(),
            regions: room_for(sets * grid.cells())?,
            first_regions: room_for(sets)?,
            region_count: 0,
            order_count,
            reorderings,
        })
    }

    /// Finds the regions that a set leaves.
    pub(super) fn add(&mut self, set: Cells) {
        let cells = self.grid.cells();
        let width = self.grid.width();
        let left_edge = (0..cells).step_by(width).fold(0, |edge, cell| edge | 1 << cell);
        let spread = |from: Cells| {
            from | from << width
                | from >> width
                | (from << 1 & !left_edge)
                | (from & !left_edge) >> 1
        };
        let at = self.regions.len();
        self.regions.resize(at + cells, 0);
        self.first_regions.push(self.region_count as u32);
        let mut free = !set & ((1 << cells) - 1);
        let mut nth = 0;
        while free != 0 {
            let mut region = free & free.wrapping_neg();
            while spread(region) & free != region {
                region = spread(region) & free;
            }
            members(region).for_each(|cell| self.regions[at + cell] = nth);
            free ^= region;
            nth += 1;
        }
        self.region_count += usize::from(nth);
    }

    /// The number of a set with the blank in a free cell.
    #[inline(always)]
    pub(super) fn region(&self, set: Cells, blank: usize) -> usize {
        let low = set as usize & ((1 << self.low_bits) - 1);
        let high = set as usize >> self.low_bits;
        let number = (self.low_parts[low] + self.high_parts[high]) as usize;
        self.first_regions[number] as usize
            + usize::from(self.regions[number * self.grid.cells() + blank])
    }

    /// The tile's index in the order before and after it slides.
    #[inline(always)]
    pub(super) fn indices(set: Cells, from: usize, to: usize) -> (usize, usize) {
        let others = set ^ 1 << from;
        (
            (others & ((1 << from) - 1)).count_ones() as usize,
            (others & ((1 << to) - 1)).count_ones() as usize,
        )
    }

    /// What each order becomes when the tile at one index takes another.
    #[inline(always)]
    pub(super) fn reordering(&self, (from, to): (usize, usize)) -> &[u16] {
        &self.reorderings[(from * self.tiles + to) * self.order_count..]
    }
}
