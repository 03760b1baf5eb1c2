//! Moves as permutations, and sequences of them.

use alloc::vec::Vec;
use core::{iter::repeat_n, ops::Range};

use super::PlaceMap;

/// A move as a search knows it, in ten bits: the index of a generator or of a flip, the place that
/// a piece slides from, or a count.
pub(crate) type Code = u16;

/// Generators that are played one after another.
pub(crate) type Word = Vec<Code>;

/// The permutations that some moves make. They all differ, none is the identity, and the inverse of
/// each is among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generators {
    places: usize,
    maps: Vec<PlaceMap>,
    inverses: Vec<Code>,
    orders: Vec<u64>,
}

impl Generators {
    pub fn new(places: usize, maps: Vec<PlaceMap>) -> Self {
        let inverse = |map: &PlaceMap| {
            let inverse = map.inverse();
            maps.iter().position(|other| *other == inverse).expect("a move can be taken back")
                as Code
        };
        let inverses = maps.iter().map(inverse).collect();
        Self { places, inverses, orders: maps.iter().map(PlaceMap::order).collect(), maps }
    }

    #[inline]
    pub fn places(&self) -> usize {
        self.places
    }

    #[inline]
    pub fn maps(&self) -> &[PlaceMap] {
        &self.maps
    }

    #[inline]
    pub fn codes(&self) -> Range<Code> {
        0..self.maps.len() as Code
    }

    #[inline]
    pub fn map(&self, code: Code) -> &PlaceMap {
        &self.maps[usize::from(code)]
    }

    #[inline]
    pub fn inverse(&self, code: Code) -> Code {
        self.inverses[usize::from(code)]
    }

    /// A permutation, and then a word.
    pub fn after(&self, map: &PlaceMap, word: &[Code]) -> PlaceMap {
        word.iter().fold(*map, |map, &code| map.then(self.map(code)))
    }

    /// The word that takes another back.
    pub fn undoing(&self, word: &[Code]) -> Word {
        word.iter().rev().map(|&code| self.inverse(code)).collect()
    }

    /// Plays a word after another, dropping the moves that take each other back where they meet.
    pub fn append(&self, word: &mut Word, more: &[Code]) {
        let undone = word
            .iter()
            .rev()
            .zip(more)
            .take_while(|&(&last, &next)| next == self.inverse(last))
            .count();
        word.truncate(word.len() - undone);
        word.extend_from_slice(&more[undone..]);
    }

    /// Some words as one, in which each run of one move and its inverse goes the shortest way round.
    pub fn joined(&self, words: &[&[Code]]) -> Word {
        // Each run is the first code of a pair of inverses, and how many times that is played.
        let mut runs: Vec<(Code, u64)> = Vec::new();
        for &code in words.iter().copied().flatten() {
            let first = code.min(self.inverse(code));
            let order = self.orders[usize::from(code)];
            let before = runs.pop_if(|run| run.0 == first).map_or(0, |run| run.1);
            let times = (before + if code == first { 1 } else { order - 1 }) % order;
            runs.extend((times > 0).then_some((first, times)));
        }
        let written = |(code, times): (Code, u64)| {
            let backwards = self.orders[usize::from(code)] - times;
            let code = if times <= backwards { code } else { self.inverse(code) };
            repeat_n(code, times.min(backwards) as usize)
        };
        runs.into_iter().flat_map(written).collect()
    }
}
