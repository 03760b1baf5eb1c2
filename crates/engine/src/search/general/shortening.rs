//! Making a short solution out of a beginning.

use alloc::{vec, vec::Vec};

use rand::RngExt;
use rand_pcg::Pcg32;

use super::{Toolkit, cycles::Triple, tools::Tool};
use crate::values::{Code, Meter, PlaceMap, Word};

/// A three-cycle to put into a word. The better of two is the less.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Insertion {
    length: usize,
    /// A random number, which chooses among those of one length.
    lot: u32,
    /// How many moves come before it.
    at: usize,
    /// The places that it cycles, and where their pieces are at the end of the word.
    here: Triple,
    at_end: Triple,
}

impl Toolkit {
    /// A solution that begins much as `word` does, after which the pieces have these `whereabouts`.
    pub(super) async fn finish(
        &self,
        word: Word,
        whereabouts: PlaceMap,
        rng: &mut Pcg32,
        meter: &Meter,
    ) -> Option<Word> {
        let by_cycles = self.by_cycles(&word, whereabouts, rng, meter).await;
        let by_table = self.by_table(&word, whereabouts, rng, meter).await;
        let shorter = by_cycles.into_iter().chain(by_table).min_by_key(Word::len)?;
        Some(self.tightened(shorter, meter).await)
    }

    /// Adds the short word that leaves the fewest three-cycles to do. Each of those then goes wherever in
    /// the word it needs the shortest set-up, as solvers of Rubik's cube in the fewest moves do.
    async fn by_cycles(
        &self,
        word: &[Code],
        whereabouts: PlaceMap,
        rng: &mut Pcg32,
        meter: &Meter,
    ) -> Option<Word> {
        let Self { generators, cycles, .. } = self;
        let cost = |tool: &Tool| {
            Some(
                cycles.needed(&whereabouts.then(&tool.map))? * cycles.shortest()? + tool.word.len(),
            )
        };
        let ends = self.short.iter().filter_map(|tool| Some((cost(tool)?, tool)));
        let (_, end) = ends.min_by_key(|&(cost, _)| cost + rng.random_range(0..4_u32) as usize)?;
        meter.spend(self.short.len() * 6 * generators.places()).await;
        let mut word = generators.joined(&[word, &end.word]);
        let mut whereabouts = whereabouts.then(&end.map);
        while !whereabouts.is_identity() {
            let Insertion { at, here, at_end, .. } =
                self.best_insertion(&word, &whereabouts, rng, meter).await?;
            let inserted = cycles.recipe(generators, here).word(generators);
            word = generators.joined(&[&word[..at], &inserted, &word[at..]]);
            whereabouts = whereabouts.then(&PlaceMap::of_cycles(generators.places(), &[at_end]));
        }
        Some(word)
    }

    async fn best_insertion(
        &self,
        word: &[Code],
        whereabouts: &PlaceMap,
        rng: &mut Pcg32,
        meter: &Meter,
    ) -> Option<Insertion> {
        let Self { generators, cycles, .. } = self;
        let useful = cycles.useful(whereabouts);
        let mut best: Option<Insertion> = None;
        // From the end of the word back to its start, these are the places that hold the same pieces.
        let mut earlier = useful.clone();
        for at in (0..=word.len()).rev() {
            for (&at_end, &here) in useful.iter().zip(&earlier) {
                let length = cycles.length(here)?;
                if best.is_none_or(|best| length <= best.length) {
                    let insertion = Insertion { length, lot: rng.random(), at, here, at_end };
                    best = best.filter(|best| *best < insertion).or(Some(insertion));
                }
            }
            if let Some(&code) = word[..at].last() {
                let back = generators.map(generators.inverse(code));
                earlier.iter_mut().flatten().for_each(|place| *place = back.of(*place));
            }
            meter.spend(10 * useful.len()).await;
        }
        best
    }

    /// Adds two short words, and then the table's. Many pairs are tried.
    async fn by_table(
        &self,
        word: &[Code],
        whereabouts: PlaceMap,
        rng: &mut Pcg32,
        meter: &Meter,
    ) -> Option<Word> {
        const TRIES: usize = 2_000;
        let table = self.table.as_ref()?;
        let mut best: Option<(usize, Vec<&[Code]>)> = None;
        let mut pick = || &self.short[rng.random_range(0..self.short.len() as u32) as usize];
        for turn in 0..TRIES {
            let ends = if turn < TRIES / 2 {
                [&self.short[turn % self.short.len()], &self.short[0]]
            } else {
                [pick(), pick()]
            };
            let mut whereabouts = whereabouts.then(&ends[0].map).then(&ends[1].map);
            let mut words = vec![word, &ends[0].word, &ends[1].word];
            while let Some((_, tool)) = table.next(&whereabouts) {
                words.push(&tool.word);
                whereabouts = whereabouts.then(&tool.map);
            }
            meter.spend(words.len() * (30 + 2 * whereabouts.places())).await;
            let length = words.iter().map(|word| word.len()).sum();
            best = best.filter(|best| best.0 <= length).or(Some((length, words)));
        }
        Some(self.generators.joined(&best?.1))
    }

    /// Replaces each stretch of a word by the ball's word for it, where that is shorter.
    async fn tightened(&self, word: Word, meter: &Meter) -> Word {
        let Self { generators, ball, .. } = self;
        let widest = (2 * ball.radius() + 4).min(32);
        let mut tight = Word::new();
        let mut ahead = word;
        ahead.reverse();
        while let Some(code) = ahead.pop() {
            tight.push(code);
            // The undoing of a stretch says where each piece began, as the ball's rows do.
            let mut undoing = PlaceMap::identity(generators.places());
            let shorter = (1..=widest.min(tight.len())).find_map(|width| {
                undoing =
                    undoing.then(generators.map(generators.inverse(tight[tight.len() - width])));
                let found = ball.find(undoing.images())?;
                (usize::from(ball.link(found).depth) < width).then_some((width, found))
            });
            if let Some((width, found)) = shorter {
                tight.truncate(tight.len() - width);
                ahead.extend(ball.word(found).into_iter().rev());
            }
            meter.spend(widest * (30 + generators.places())).await;
        }
        tight
    }
}
