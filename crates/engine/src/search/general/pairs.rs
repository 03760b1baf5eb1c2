//! The space that a beam searches. A position is scored by how far each pair of its pieces is from home,
//! which sees both where the pieces are and how they stand to one another.

use alloc::{rc::Rc, vec, vec::Vec};

use crate::{
    maths::group::Colouring,
    search::Space,
    values::{Code, Generators, Meter, PlaceMap, limits::GROUP_PLACES},
};

/// The pairs times the moves that scoring a state may take.
const MOST_READS: usize = 6_000;
/// The steps of breadth-first search that all the tables may take.
const MOST_STEPS: usize = 12_000_000;
const UNREACHED: u8 = u8::MAX;

/// A state lists where each piece is. The pieces are in order of colour, and equal ones in order of place.
#[derive(Clone)]
pub(super) struct PairSpace {
    generators: Rc<Generators>,
    colouring: Rc<Colouring>,
    /// The colour of each piece.
    colours: Vec<u8>,
    pairs: Rc<[Pair]>,
    /// For each pair of colours that is used, the distance from home of each pair of places.
    distances: Rc<[u8]>,
}

struct Pair {
    pieces: [u8; 2],
    /// Where its table begins among the distances.
    table: u32,
}

impl PairSpace {
    pub async fn new(generators: &Generators, colouring: &Colouring, meter: &Meter) -> Self {
        let (places, moves) = (generators.places(), generators.maps().len());
        let mut colours = colouring.start.clone();
        colours.sort_unstable();
        let homes = places_by_colour(&colouring.goals[0]);
        // If there are too many pairs, those whose homes are nearest each other say the most.
        let mut nearest = Vec::new();
        for (first, &home) in homes.iter().enumerate() {
            let steps = steps_from(generators, &[home as u8]);
            nearest.extend(
                (0..first)
                    .map(|second| (steps[homes[second] as usize], [second as u8, first as u8])),
            );
        }
        nearest.sort_unstable();
        let (mut pairs, mut distances, mut tables) = (Vec::new(), Vec::new(), Vec::new());
        for (_, pieces) in nearest.into_iter().take(MOST_READS / moves) {
            let pair_colours = pieces.map(|piece| colours[usize::from(piece)]);
            if !tables.contains(&pair_colours) {
                if distances.len() * moves > MOST_STEPS {
                    break;
                }
                tables.push(pair_colours);
                distances.extend(pair_distances(generators, &colouring.goals, pair_colours));
                meter.spend(3 * places * places * (2 + moves)).await;
            }
            let index = tables.iter().position(|&it| it == pair_colours).unwrap_or_default();
            pairs.push(Pair { pieces, table: (index * places * places) as u32 });
        }
        let (generators, colouring) = (Rc::new(generators.clone()), Rc::new(colouring.clone()));
        Self { generators, colouring, colours, pairs: pairs.into(), distances: distances.into() }
    }

    #[inline]
    fn score_of(&self, places: &[u8; GROUP_PLACES]) -> u32 {
        let count = self.colours.len();
        let distance = |Pair { pieces, table }: &Pair| {
            let [first, second] =
                pieces.map(|piece| usize::from(places[usize::from(piece) % GROUP_PLACES]));
            u32::from(self.distances[*table as usize + first * count + second])
        };
        let astray = |goal: &Vec<u8>| {
            self.colours
                .iter()
                .zip(places)
                .filter(|&(&it, &place)| goal[usize::from(place)] != it)
                .count()
        };
        match self.pairs.iter().map(distance).sum() {
            // Not every piece need be in a pair.
            0 => self.colouring.goals.iter().map(astray).min().unwrap_or_default() as u32,
            sum => sum + count as u32,
        }
    }
}

impl Space for PairSpace {
    fn start(&self) -> Vec<i16> {
        places_by_colour(&self.colouring.start)
    }

    #[inline]
    fn apply(&self, state: &mut [i16], code: Code) -> Code {
        let map = self.generators.map(code);
        state.iter_mut().for_each(|place| *place = map.of(*place as u8).into());
        let mut rest = state;
        for equal in self.colours.chunk_by(u8::eq) {
            rest.split_off_mut(..equal.len()).unwrap_or_default().sort_unstable();
        }
        self.generators.inverse(code)
    }

    /// The provers have bounds of their own.
    fn bound(&mut self, state: &[i16]) -> u32 {
        self.score(state).min(1)
    }

    fn bounds(&mut self, state: &[i16], _: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        self.scores(state, 0, back, |code, score| report(code, score.min(1)));
    }

    fn score(&mut self, state: &[i16]) -> u32 {
        self.score_of(&core::array::from_fn(|piece| {
            state.get(piece).map_or(0, |&place| place as u8)
        }))
    }

    #[inline]
    fn scores(&mut self, state: &[i16], _: u32, back: Code, mut report: impl FnMut(Code, u32)) {
        let mut places = [0; GROUP_PLACES];
        for code in self.generators.codes().filter(|&code| code != back) {
            let map = self.generators.map(code);
            places.iter_mut().zip(state).for_each(|(after, &place)| *after = map.of(place as u8));
            report(code, self.score_of(&places));
        }
    }

    fn cost(&self) -> usize {
        self.generators.maps().len() * (20 + self.colours.len() + self.pairs.len())
    }
}

/// The places of a row, in order of their colours.
fn places_by_colour(row: &[u8]) -> Vec<i16> {
    let places =
        |colour: u8| (0..).zip(row).filter(move |(_, it)| **it == colour).map(|(place, _)| place);
    (0..GROUP_PLACES as u8).flat_map(places).collect()
}

/// For each place, the moves that take a piece there from the nearest of some others.
pub(super) fn steps_from(generators: &Generators, places: &[u8]) -> Vec<u8> {
    let starts = places.iter().map(|&place| place.into());
    distances(generators, generators.places(), starts, |map, place| map.of(place as u8).into())
}

fn pair_distances(generators: &Generators, goals: &[Vec<u8>], [first, second]: [u8; 2]) -> Vec<u8> {
    let count = generators.places();
    let homes = goals.iter().flat_map(|goal| {
        let with = move |colour| (0..count).filter(move |&place| goal[place] == colour);
        with(first).flat_map(move |a| with(second).map(move |b| a * count + b))
    });
    distances(generators, count * count, homes, |map, pair| {
        usize::from(map.of((pair / count) as u8)) * count
            + usize::from(map.of((pair % count) as u8))
    })
}

/// Breadth-first search among `size` things. A distance too great to hold is cut short.
fn distances(
    generators: &Generators,
    size: usize,
    starts: impl Iterator<Item = usize>,
    moved: impl Fn(&PlaceMap, usize) -> usize,
) -> Vec<u8> {
    let mut distances = vec![UNREACHED; size];
    let mut queue = Vec::from_iter(starts);
    queue.iter().for_each(|&start| distances[start] = 0);
    let mut next = 0;
    while let Some(&here) = queue.get(next) {
        for there in generators.maps().iter().map(|map| moved(map, here)) {
            if distances[there] == UNREACHED {
                distances[there] = (distances[here] + 1).min(UNREACHED - 1);
                queue.push(there);
            }
        }
        next += 1;
    }
    distances
}

/// A lower bound: each piece has to reach some place at which a goal has it.
pub(crate) fn nearest_homes(generators: &Generators, colouring: &Colouring) -> usize {
    let to_nearest = |(place, colour): (u8, &u8)| {
        let steps = steps_from(generators, &[place]);
        let homes = colouring.goals.iter().flat_map(|goal| goal.iter().zip(&steps));
        homes.filter(|(it, _)| *it == colour).map(|(_, &steps)| usize::from(steps)).min()
    };
    let farthest = (0..).zip(&colouring.start).filter_map(to_nearest).max().unwrap_or_default();
    farthest.max(usize::from(!colouring.is_solved()))
}
