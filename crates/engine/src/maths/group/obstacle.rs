//! The simplest reason why a position cannot reach its goal.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::{Argument, Message, and_list, message};
use serde::Serialize;

use super::{Chain, Colouring, Partition, partition::block_systems};
use crate::{
    rules::{Arrangement, MoveSet},
    values::{Piece, PlaceMap, has_repeats, homes, sorted_sizes, write_list},
};

/// Something that no move changes, and that is not as it is in the goal. Places are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Obstacle {
    /// The goal has this piece at this place, and at `needed` places of its orbit in all. Only `found`
    /// such pieces can ever get there.
    Orbit { piece: Piece, place: usize, found: usize, needed: usize },
    /// These pieces fill one of some blocks, which the moves carry whole. The goal has fewer blocks of
    /// just those pieces.
    Block { pieces: Vec<Piece>, blocks: Vec<Vec<usize>> },
    /// Every move is an even number of swaps among these places, and this many are needed.
    Parity { places: Vec<usize>, swaps: usize },
    /// Every move turns over an even number of pieces, and an odd number have to be.
    Turns,
    /// Once the places before it are as in the goal, this place cannot get its piece.
    Stuck { piece: Piece, place: usize },
}

impl Obstacle {
    /// An obstacle that needs no chain and no search. On a ring it is for the goal as it is written.
    pub(super) fn simple(set: &MoveSet, arrangement: Arrangement) -> Option<Self> {
        let places = arrangement.pieces.len();
        let of_places = |map: &PlaceMap| {
            let upper_sides = map.images().iter().step_by(1 + usize::from(set.is_burnt));
            PlaceMap::new(upper_sides.map(|&side| set.place_of(side) as u8))
        };
        let maps = Vec::from_iter(set.generators.maps().iter().map(of_places));
        let orbits = Vec::from_iter(Partition::orbits(places, &maps).classes());
        let everywhere = Vec::from_iter(0..places as u8);
        Self::of_orbits(set, arrangement)
            .or_else(|| orbits.iter().find_map(|orbit| Self::of_blocks(orbit, &maps, arrangement)))
            .or_else(|| {
                [&everywhere]
                    .into_iter()
                    .chain(&orbits)
                    .find_map(|it| Self::of_parity(it, &maps, arrangement))
            })
            .or_else(|| Self::of_turns(set, arrangement))
    }

    /// Where a chain in the order of the places fails, if the pieces are distinct.
    pub(super) fn stuck(set: &MoveSet, arrangement: Arrangement, chain: &Chain) -> Option<Self> {
        let colouring = Some(Colouring::new(set, arrangement)).filter(Colouring::is_distinct)?;
        let depth = chain.first_failure(0, &colouring.whereabouts(&colouring.goals[0]))?;
        let place = set.place_of(depth as u8);
        Some(Self::Stuck { piece: arrangement.target[place], place: place + 1 })
    }

    fn of_orbits(set: &MoveSet, arrangement: Arrangement) -> Option<Self> {
        let Colouring { start, goals } = Colouring::new(set, arrangement);
        let orbits = Partition::orbits(start.len(), set.generators.maps());
        let shortage = |point: u8| {
            let orbit = orbits.class_of(point);
            let wanted = goals[0][usize::from(point)];
            let count = |colours: &[u8]| {
                orbit.iter().filter(|&&it| colours[usize::from(it)] == wanted).count()
            };
            (point, count(&start), count(&goals[0]))
        };
        let shortages =
            (0..start.len() as u8).map(shortage).filter(|(_, found, needed)| found < needed);
        let (point, found, needed) = shortages.min_by_key(|&(_, found, _)| found)?;
        let place = set.place_of(point);
        Some(Self::Orbit { piece: arrangement.target[place], place: place + 1, found, needed })
    }

    fn of_blocks(orbit: &[u8], maps: &[PlaceMap], arrangement: Arrangement) -> Option<Self> {
        block_systems(orbit, maps).into_iter().find_map(|blocks| {
            let contents =
                |pieces| Vec::from_iter(blocks.iter().map(|it| sorted_sizes(&at(it, pieces))));
            let (now, wanted) = (contents(arrangement.pieces), contents(arrangement.target));
            let count =
                |all: &[Vec<Piece>], one: &Vec<Piece>| all.iter().filter(|it| *it == one).count();
            let pieces = now.iter().find(|it| count(&now, it) > count(&wanted, it))?.clone();
            Some(Self::Block { pieces, blocks: blocks.iter().map(|it| numbered(it)).collect() })
        })
    }

    /// `places` are whole orbits, which hold the right pieces.
    fn of_parity(places: &[u8], maps: &[PlaceMap], arrangement: Arrangement) -> Option<Self> {
        let sizes = |pieces| Vec::from_iter(at(places, pieces).iter().map(|piece| piece.abs()));
        let (now, wanted) = (sizes(arrangement.pieces), sizes(arrangement.target));
        let is_even = |map: &PlaceMap| map.swaps_among(|it| places.contains(&it)).is_multiple_of(2);
        if has_repeats(&now) || !maps.iter().all(is_even) {
            return None;
        }
        let needed = PlaceMap::new(homes(&now, &wanted).into_iter().map(|home| home as u8));
        let swaps = needed.swaps_among(|_| true);
        needed.is_odd().then(|| Self::Parity { places: numbered(places), swaps })
    }

    /// Turning a piece over swaps its two sides, and moving pieces about is an even number of such swaps.
    fn of_turns(set: &MoveSet, Arrangement { pieces, target }: Arrangement) -> Option<Self> {
        let is_odd = pieces.iter().chain(target).filter(|&&piece| piece < 0).count() % 2 == 1;
        (is_odd && !set.generators.maps().iter().any(PlaceMap::is_odd)).then_some(Self::Turns)
    }

    /// The obstacle in a sentence or two, on a board with so many `places`.
    pub(super) fn message(&self, places: usize, name: &dyn Fn(Piece) -> Argument) -> Message {
        let in_braces = |places: &Vec<usize>| format!("{{{}}}", write_list(places));
        match *self {
            Self::Orbit { piece, place, found: 0, .. } => {
                message!(group_never, piece = name(piece), place)
            }
            Self::Orbit { piece, place, found, needed } => {
                message!(group_too_few, piece = name(piece), place, found, needed)
            }
            Self::Block { ref pieces, ref blocks } => message!(
                group_together,
                pieces = and_list(pieces.iter().map(|&piece| name(piece))),
                blocks = String::from_iter(blocks.iter().map(in_braces))
            ),
            Self::Parity { places: ref some, swaps } => {
                let swaps = message!(engine_swap_count, count = swaps);
                match some.len() == places {
                    true => message!(group_even, swaps),
                    false => message!(group_even_among, places = in_braces(some), swaps),
                }
            }
            Self::Turns => message!(group_even_turns),
            Self::Stuck { piece, place } => {
                message!(group_stuck, piece = name(piece), place)
            }
        }
    }
}

fn at(places: &[u8], pieces: &[Piece]) -> Vec<Piece> {
    places.iter().map(|&place| pieces[usize::from(place)]).collect()
}

fn numbered(places: &[u8]) -> Vec<usize> {
    places.iter().map(|&place| usize::from(place) + 1).collect()
}
