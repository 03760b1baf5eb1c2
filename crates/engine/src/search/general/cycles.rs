//! Every three-cycle that one short one gives, each with the shortest set-up for it.
//!
//! The places that those three-cycles join fall into classes. Within a class they make every even
//! permutation, and each three-cycle is one of them.

use alloc::{vec, vec::Vec};

use super::tools::Tool;
use crate::{
    maths::group::Partition,
    values::{Code, Generators, Meter, PlaceMap, Word},
};

/// Three places. The piece at each goes to the next, and that at the last to the first.
pub(super) type Triple = [u8; 3];

pub(super) struct Cycles {
    places: usize,
    /// The tools that cycle three pieces, each followed by its inverse.
    tools: Vec<(Triple, Word)>,
    /// An entry for each triple, when it is written from its lowest place.
    entries: Vec<Entry>,
    pub classes: Partition,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The moves of the set-up, the tool and the undoing, or 0 if the triple cannot be cycled.
    length: u16,
    /// The first move of the set-up, if it has any.
    first: Option<u8>,
}

/// A three-cycle as a person makes it.
pub(crate) struct Recipe {
    pub set_up: Word,
    pub tool: Word,
    /// Whether that is the inverse of the tool as it was found.
    pub is_backwards: bool,
}

impl Cycles {
    pub async fn new(generators: &Generators, tools: &[Tool], meter: &Meter) -> Self {
        let places = generators.places();
        let classes = Partition::new(places);
        let mut cycles = Self { places, tools: Vec::new(), entries: Vec::new(), classes };
        for Tool { map, word } in tools.iter().filter(|tool| tool.map.moved().count() == 3) {
            let [a, b, c] = map.cycles()[0][..] else { continue };
            cycles.entries.resize(places.pow(3), Entry::default());
            if cycles.length([a, b, c]).is_none() {
                cycles
                    .tools
                    .extend([([a, b, c], word.clone()), ([a, c, b], generators.undoing(word))]);
                cycles.spread(generators, vec![[a, b, c], [a, c, b]], word.len(), meter).await;
            }
        }
        cycles
    }

    /// The moves of the shortest tool, if there is any.
    pub fn shortest(&self) -> Option<usize> {
        self.tools.iter().map(|(_, word)| word.len()).min()
    }

    /// Searches breadth first from a tool's triples.
    async fn spread(
        &mut self,
        generators: &Generators,
        mut queue: Vec<Triple>,
        length: usize,
        meter: &Meter,
    ) {
        for &triple in &queue {
            let index = self.index(triple);
            self.entries[index] = Entry { length: length as u16, first: None };
        }
        let mut next = 0;
        while let Some(&triple) = queue.get(next) {
            let length = self.entries[self.index(triple)].length.saturating_add(2);
            for code in generators.codes() {
                let moved = triple.map(|place| generators.map(code).of(place));
                let index = self.index(moved);
                if self.entries[index].length == 0 {
                    self.entries[index] =
                        Entry { length, first: Some(generators.inverse(code) as u8) };
                    queue.push(moved);
                }
            }
            self.classes.join([triple[0], triple[1]]);
            self.classes.join([triple[0], triple[2]]);
            next += 1;
            meter.spend(10 + 6 * generators.maps().len()).await;
        }
    }

    #[inline]
    fn index(&self, [a, b, c]: Triple) -> usize {
        let turned = [[a, b, c], [b, c, a], [c, a, b]]
            [usize::from(b < a.min(c)) + 2 * usize::from(c < a.min(b))];
        turned.iter().fold(0, |index, &place| index * self.places + usize::from(place))
    }

    /// How many moves it takes to cycle three places, if it can be done.
    #[inline]
    pub fn length(&self, triple: Triple) -> Option<usize> {
        self.entries.get(self.index(triple)).map(|entry| entry.length.into()).filter(|&it| it > 0)
    }

    /// How to cycle three places of one class.
    pub fn recipe(&self, generators: &Generators, mut triple: Triple) -> Recipe {
        let mut set_up = Word::new();
        while let Some(code) = self.entries[self.index(triple)].first.map(Code::from) {
            set_up.push(code);
            triple = triple.map(|place| generators.map(code).of(place));
        }
        let found =
            self.tools.iter().position(|(other, _)| self.index(*other) == self.index(triple));
        let found = found.expect("every set-up leads to a tool");
        Recipe { set_up, tool: self.tools[found].1.clone(), is_backwards: found % 2 == 1 }
    }

    /// How many three-cycles solve some whereabouts, if they can.
    pub fn needed(&self, whereabouts: &PlaceMap) -> Option<usize> {
        let class = |place| self.classes.name_of(place);
        if whereabouts.moved().any(|place| class(place) != class(whereabouts.of(place))) {
            return None;
        }
        let (mut count, mut odd_classes) = (0, 0_u128);
        for (first, length) in whereabouts.cycle_lengths() {
            count += length / 2;
            odd_classes ^= u128::from(length.is_multiple_of(2)) << class(first);
        }
        (odd_classes == 0).then_some(count)
    }

    /// The three-cycles that lower what is [needed](Self::needed), each by one. Each brings home the
    /// piece at its second place, and as a rule that at its first.
    pub fn useful(&self, whereabouts: &PlaceMap) -> Vec<Triple> {
        let back = |place| whereabouts.of(place);
        let long = whereabouts.moved().filter(|&home| back(back(home)) != home);
        let triples = Vec::from_iter(long.map(|home| [back(back(home)), back(home), home]));
        // Only swaps are left, and they come in pairs.
        let of_swaps = || {
            let home = whereabouts.moved().next()?;
            let is_partner = move |&other: &u8| {
                ![home, back(home)].contains(&other)
                    && self.classes.name_of(other) == self.classes.name_of(home)
            };
            Some(
                whereabouts
                    .moved()
                    .filter(is_partner)
                    .map(|other| [other, back(home), home])
                    .collect(),
            )
        };
        if triples.is_empty() { of_swaps().unwrap_or_default() } else { triples }
    }
}

impl Recipe {
    pub fn word(&self, generators: &Generators) -> Word {
        generators.joined(&[&self.set_up, &self.tool, &generators.undoing(&self.set_up)])
    }
}
