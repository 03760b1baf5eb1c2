//! The ways to renumber the places that turn each move into a move. They keep every distance, so one
//! table of distances serves for many sets of pieces.

use alloc::{vec, vec::Vec};

use super::pairs::steps_from;
use crate::values::{Code, Generators, PlaceMap};

const MOST_FOUND: usize = 512;
/// The pairs of moves that the search may compare.
const MOST_WORK: usize = 3_000_000;

struct Search<'a> {
    generators: &'a Generators,
    /// The places, with each as near to the ones before as may be.
    order: Vec<u8>,
    images: Vec<Option<u8>>,
    found: Vec<PlaceMap>,
    work: usize,
}

/// Some or all of the symmetries, the identity first.
pub(super) fn find(generators: &Generators) -> Vec<PlaceMap> {
    let places = generators.places();
    let identity = PlaceMap::identity(places);
    let mut search = Search {
        generators,
        order: nearest_first(generators),
        images: identity.images().iter().map(|&place| Some(place)).collect(),
        found: vec![identity],
        work: 0,
    };
    search.order.iter().for_each(|&place| search.images[usize::from(place)] = None);
    let pairs =
        generators.codes().flat_map(|code| generators.codes().map(move |image| [code, image]));
    search.extend(0, &Vec::from_iter(pairs));
    search.found
}

/// The places that some move disturbs: orbit by orbit, and in each by the distance from its first place.
pub(super) fn nearest_first(generators: &Generators) -> Vec<u8> {
    let mut order = Vec::new();
    for first in 0..generators.places() as u8 {
        if !order.contains(&first) && generators.maps().iter().any(|map| map.of(first) != first) {
            let steps = steps_from(generators, &[first]);
            for distance in 0..generators.places() as u8 {
                order.extend(
                    (0..).zip(&steps).filter(|(_, it)| **it == distance).map(|(place, _)| place),
                );
            }
        }
    }
    order
}

impl Search<'_> {
    /// Gives an image to each place from the `done`th on. `pairs` are the moves, each with those that it may
    /// still turn into, in order.
    fn extend(&mut self, done: usize, pairs: &[[Code; 2]]) {
        let Some(&place) = self.order.get(done) else {
            let symmetry = PlaceMap::new(self.images.iter().flatten().copied());
            return self.found.extend((!symmetry.is_identity()).then_some(symmetry));
        };
        for image in self.order.clone() {
            if self.work > MOST_WORK
                || self.found.len() == MOST_FOUND
                || self.images.contains(&Some(image))
            {
                continue;
            }
            self.work += pairs.len();
            self.images[usize::from(place)] = Some(image);
            let generators = self.generators;
            let agrees = |[code, other]: [Code; 2]| {
                let next = self.images[usize::from(generators.map(code).of(place))];
                next.is_none_or(|next| next == generators.map(other).of(image))
            };
            let fits = |pair: &[Code; 2]| {
                agrees(*pair) && agrees(pair.map(|code| generators.inverse(code)))
            };
            let left = Vec::from_iter(pairs.iter().copied().filter(fits));
            if left.chunk_by(|a, b| a[0] == b[0]).count() == generators.maps().len() {
                self.extend(done + 1, &left);
            }
            self.images[usize::from(place)] = None;
        }
    }
}
