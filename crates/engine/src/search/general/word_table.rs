//! A short word for each way of a chain, by Minkwitz's method (An algorithm for solving the factorization
//! problem in permutation groups, 1998). Words are sifted down the levels. Each takes the place of a longer
//! one, and whatever is left of it goes on to the next level.

use alloc::{vec, vec::Vec};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::tools::Tool;
use crate::{
    maths::group::{Chain, Partition},
    values::{Generators, Meter, PlaceMap, limits},
};

/// The work of shortening a table that is full.
const POLISH: u64 = 40_000_000;
/// A table that is not full by now would need words that are too long.
const MOST_WORK: u64 = 4_000_000_000;
/// The moves that the whole table may hold.
const MOST_MOVES: usize = 16 * limits::SOLUTION_MOVES;

pub(super) struct WordTable {
    levels: Vec<Level>,
    missing: usize,
    moves: usize,
}

struct Level {
    base: u8,
    /// For each place, a word that takes its piece to the base, and keeps the earlier bases.
    entries: Vec<Option<Tool>>,
}

impl WordTable {
    /// The table, unless its words grow too long. The places that three-cycles cannot reach, which are
    /// alone in their `classes`, are dealt with first.
    pub async fn new(
        generators: &Generators,
        short: &[Tool],
        tools: &[Tool],
        classes: &Partition,
        meter: &Meter,
    ) -> Option<Self> {
        let chain = Chain::new(generators.maps(), &bases(generators, classes), meter).await;
        let levels = chain.levels.iter().filter(|level| level.ways.len() > 1);
        let empty = |base| Level { base, entries: vec![None; generators.places()] };
        let size = levels.clone().map(|level| level.ways.len() - 1).sum();
        let mut table =
            Self { levels: levels.map(|it| empty(it.base)).collect(), missing: size, moves: 0 };
        let began = meter.spent();
        let mut longest = 32;
        for tool in short {
            meter.spend(table.sift(generators, tool.clone(), longest)).await;
        }
        let mut rng = Pcg32::seed_from_u64(0);
        let mut pick = move |count: usize| rng.random_range(0..count as u32) as usize;
        // Copies of the tools wander over the board, and so fill the deep levels that short words miss.
        let mut copies = Vec::from_iter(tools.iter().take(16).map(|tool| (tool, tool.clone())));
        let mut filled_at = None;
        while filled_at.is_none_or(|at| meter.spent() - at < POLISH.min(200_000 * size as u64)) {
            for _ in 0..100 + 2 * size {
                let mut offered = table.product(generators, short, &mut pick);
                if !copies.is_empty() && pick(2) == 0 {
                    let index = pick(copies.len());
                    let (tool, copy) = &mut copies[index];
                    let is_far = copy.word.len() > tool.word.len() + pick(4 * generators.places());
                    let from = if is_far { &**tool } else { &*copy };
                    *copy = from.carried_by(&short[pick(short.len())], generators);
                    offered = copy.clone();
                }
                meter.spend(table.sift(generators, offered, longest)).await;
                if table.moves > MOST_MOVES {
                    return None;
                }
            }
            match table.missing {
                0 => _ = filled_at.get_or_insert(meter.spent()),
                _ if meter.spent() - began > MOST_WORK => return None,
                _ => longest = (longest + longest / 8).min(limits::SOLUTION_MOVES),
            }
        }
        Some(table)
    }

    /// An entry at random, and then one from the same level or a deeper one. A short word stands in for an
    /// entry that is missing.
    fn product(
        &self,
        generators: &Generators,
        short: &[Tool],
        pick: &mut impl FnMut(usize) -> usize,
    ) -> Tool {
        let depth = pick(self.levels.len());
        let deeper = if pick(2) == 0 { depth } else { depth + pick(self.levels.len() - depth) };
        let [first, second] = [depth, deeper].map(|depth| {
            let entries = || self.levels[depth].entries.iter().flatten();
            entries().nth(pick(entries().count() + 1)).unwrap_or_else(|| &short[pick(short.len())])
        });
        Tool {
            map: first.map.then(&second.map),
            word: generators.joined(&[&first.word, &second.word]),
        }
    }

    /// Sifts a word for as long as it has at most `longest` moves. Returns the work that that took.
    fn sift(&mut self, generators: &Generators, mut tool: Tool, longest: usize) -> usize {
        let mut work = 600 + 10 * tool.word.len();
        for Level { base, entries } in &mut self.levels {
            let image = tool.map.of(*base);
            if image == *base {
                continue;
            }
            work += 150 + 2 * generators.places() + tool.word.len() / 8;
            let inverse = tool.map.inverse();
            let mut keep = |place: u8, make: &dyn Fn() -> Tool| {
                let entry = &mut entries[usize::from(place)];
                let old_length = entry.as_ref().map(|old| old.word.len());
                if old_length.is_some_and(|length| length <= tool.word.len()) {
                    return None;
                }
                self.missing -= usize::from(entry.is_none());
                self.moves = self.moves + tool.word.len() - old_length.unwrap_or(0);
                Some(entry.replace(make()))
            };
            let replaced =
                keep(image, &|| Tool { map: inverse, word: generators.undoing(&tool.word) });
            keep(inverse.of(*base), &|| tool.clone());
            let back = match &replaced {
                Some(old) => old,
                None => &entries[usize::from(image)],
            };
            let Some(back) = back.as_ref().filter(|it| tool.word.len() + it.word.len() <= longest)
            else {
                break;
            };
            tool.map = tool.map.then(&back.map);
            generators.append(&mut tool.word, &back.word);
        }
        work
    }

    /// The next place to fill, and the word that brings its piece there. There is none at the goal.
    pub fn next(&self, whereabouts: &PlaceMap) -> Option<(u8, &Tool)> {
        let level = self.levels.iter().find(|level| whereabouts.of(level.base) != level.base)?;
        let entry = level.entries[usize::from(whereabouts.of(level.base))].as_ref();
        Some((level.base, entry.expect("the table is full, and the position can be solved")))
    }
}

/// An order in which to fill the places, that keeps as many moves as it can for as long as it can.
fn bases(generators: &Generators, classes: &Partition) -> Vec<u8> {
    let mut places = Vec::from_iter(0..generators.places() as u8);
    let mut free = Vec::from_iter(generators.maps());
    let mut bases = Vec::new();
    let cost = |free: &[&PlaceMap], place: u8| {
        (
            classes.class_of(place).len() > 1,
            free.iter().filter(|map| map.of(place) != place).count(),
        )
    };
    while let Some(index) = (0..places.len()).min_by_key(|&index| cost(&free, places[index])) {
        let base = places.remove(index);
        free.retain(|map| map.of(base) == base);
        bases.push(base);
    }
    bases
}
