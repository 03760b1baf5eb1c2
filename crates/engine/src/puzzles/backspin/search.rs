//! Backspin, bounded by the cheapest way to match each colour's balls with its slots.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::{
    rules::Disk,
    slots::{self, SLOTS},
};
use crate::{
    Board, Move, Piece,
    rules::hole,
    search::{Code, Space},
    traits::Searchable,
};

impl Searchable for Disk {
    type Space = DiskSpace;

    fn space(self, board: &Board) -> DiskSpace {
        DiskSpace::new(board)
    }

    /// A code is the slot of the ball that moves.
    fn decode(self, _pieces: &[Piece], code: Code) -> Move {
        Move::Ball(code.into())
    }
}

const COLOURS: usize = 10;

#[derive(Clone)]
pub(crate) struct DiskSpace {
    start: Vec<i16>,
    neighbours: Vec<Vec<usize>>,
    colours: Vec<Colour>,
}

/// To one colour, slots at the same distances from its own are alike. A tally counts its balls in
/// each kind of slot, three bits a kind, and is all that the matching depends on.
#[derive(Clone)]
struct Colour {
    unit: [u64; SLOTS],
    /// For each kind of slot, the distance to each of the colour's own.
    kinds: Vec<Vec<u32>>,
    matchings: HashMap<u64, u32>,
}

impl Colour {
    fn new(colour: i16, distances: &[[u32; SLOTS]; SLOTS]) -> Self {
        let mut kinds: Vec<Vec<u32>> = Vec::new();
        let unit = core::array::from_fn(|slot| {
            let homes = (0..SLOTS).filter(|&home| slots::colour(home) == colour);
            let kind: Vec<u32> = homes.map(|home| distances[slot][home]).collect();
            let index = kinds.iter().position(|known| *known == kind).unwrap_or(kinds.len());
            if index == kinds.len() {
                kinds.push(kind);
            }
            1 << (3 * index)
        });
        Self { unit, kinds, matchings: HashMap::new() }
    }

    fn matching(&mut self, tally: u64) -> u32 {
        *self.matchings.entry(tally).or_insert_with(|| cheapest_matching(&self.kinds, tally))
    }
}

fn cheapest_matching(kinds: &[Vec<u32>], tally: u64) -> u32 {
    let count = |kind: usize| (tally >> (3 * kind) & 7) as usize;
    let balls: Vec<&Vec<u32>> = kinds
        .iter()
        .enumerate()
        .flat_map(|(i, kind)| core::iter::repeat_n(kind, count(i)))
        .collect();
    let homes = kinds[0].len();
    // For each set of homes, the cheapest way to fill it with that many of the first balls.
    let mut cheapest = [0; 64];
    let mut best = u32::MAX;
    for filled in (1usize..1 << homes).filter(|filled| filled.count_ones() as usize <= balls.len())
    {
        let ball = balls[filled.count_ones() as usize - 1];
        let ways = (0..homes)
            .filter(|home| filled >> home & 1 == 1)
            .map(|home| cheapest[filled ^ 1 << home] + ball[home]);
        cheapest[filled] = ways.min().unwrap_or(0);
        if filled.count_ones() as usize == balls.len() {
            best = best.min(cheapest[filled]);
        }
    }
    best
}

impl DiskSpace {
    fn new(board: &Board) -> Self {
        let joined = |a, b| {
            if a == b {
                0
            } else if slots::are_joined(a, b) {
                1
            } else {
                SLOTS as u32
            }
        };
        let mut distances: [[u32; SLOTS]; SLOTS] =
            core::array::from_fn(|a| core::array::from_fn(|b| joined(a, b)));
        for via in 0..SLOTS {
            for (a, b) in (0..SLOTS).flat_map(|a| (0..SLOTS).map(move |b| (a, b))) {
                distances[a][b] = distances[a][b].min(distances[a][via] + distances[via][b]);
            }
        }
        Self {
            start: board.pieces().to_vec(),
            neighbours: (0..SLOTS).map(|slot| slots::neighbours(slot).collect()).collect(),
            colours: (0..COLOURS as i16).map(|colour| Colour::new(colour, &distances)).collect(),
        }
    }

    fn tallies(&self, state: &[i16]) -> [u64; COLOURS] {
        let mut tallies = [0; COLOURS];
        for (slot, &ball) in state.iter().enumerate() {
            tallies[ball as usize] += self.colours[ball as usize].unit[slot];
        }
        tallies
    }
}

impl Space for DiskSpace {
    fn start(&self) -> Vec<i16> {
        self.start.clone()
    }

    fn apply(&self, state: &mut [i16], code: Code) -> Code {
        let hole = hole(state);
        state.swap(hole, code.into());
        hole as Code
    }

    fn bound(&mut self, state: &[i16]) -> u32 {
        let tallies = self.tallies(state);
        (1..COLOURS).map(|colour| self.colours[colour].matching(tallies[colour])).sum()
    }

    fn bounds(&mut self, state: &[i16], bound: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        let tallies = self.tallies(state);
        let hole = hole(state);
        let mut now = [None; COLOURS];
        for &from in self.neighbours[hole].iter().filter(|&&from| from != usize::from(back)) {
            let ball = state[from] as usize;
            let colour = &mut self.colours[ball];
            let before = *now[ball].get_or_insert_with(|| colour.matching(tallies[ball]));
            report(
                from as Code,
                bound - before
                    + colour.matching(tallies[ball] - colour.unit[from] + colour.unit[hole]),
            );
        }
    }

    fn cost(&self) -> usize {
        300
    }

    /// Ten colours in 36 slots need 120 bits.
    fn key(&self, state: &[i16]) -> Option<u128> {
        let decimal =
            |slots: &[i16]| slots.iter().fold(0u64, |number, &ball| number * 10 + ball as u64);
        Some(
            u128::from(decimal(&state[..SLOTS / 2])) << 64
                | u128::from(decimal(&state[SLOTS / 2..])),
        )
    }
}
