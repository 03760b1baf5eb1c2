//! Each caption of Teach me has a claim, which is checked on every board that it stands beside.

mod claims;
mod sight;
mod words;

use std::{
    collections::{BTreeMap, HashSet},
    ptr,
};

use permuzzle_engine::{Board, Goal, Piece, registry::TOYS, rules::HOLE, teaching::Tutor};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use self::{sight::Sight, words::Words};

macro_rules! captions {
    ($($key:ident),*) => {
        /// The captions of `teaching.ftl`, which build.rs lists.
        #[derive(Clone, Copy)]
        #[expect(non_camel_case_types, reason = "each is named exactly as its key is")]
        enum Caption { $($key),* }

        const CAPTIONS: &[(&str, Caption)] = &[$((stringify!($key), Caption::$key)),*];
    };
}
include!(concat!(env!("OUT_DIR"), "/captions.rs"));

/// The captions that have been checked.
#[derive(Default)]
struct Seen {
    keys: HashSet<String>,
    /// The first case of each that was false.
    false_ones: BTreeMap<String, String>,
}

/// The tutors from this one to the first that has another aim.
fn rest_of_aim(tutor: &Tutor) -> Vec<Tutor> {
    let mut tutors = vec![tutor.clone()];
    while let Some(last) = tutors.last().filter(|last| has_same_aim(last, tutor)) {
        tutors.push(last.after(last.next_move().unwrap()));
    }
    tutors
}

fn has_same_aim(one: &Tutor, other: &Tutor) -> bool {
    one.aim().zip(other.aim()).is_some_and(|(one, other)| ptr::eq(one, other))
}

fn check(sight: &Sight, seen: &mut Seen) {
    let tutor = sight.tutor();
    let stage = tutor.aim().filter(|_| !tutor.has_begun_aim()).map(|aim| aim.stage.name.clone());
    for message in [tutor.say(), tutor.idea(), stage].into_iter().flatten() {
        for words in Words::of(&message).sentences() {
            if !claims::holds(&words, sight) {
                let board = sight.now();
                let case = format!("\"{message}\" on {} {:?}", board.puzzle(), board.pieces());
                seen.false_ones.entry(words.key().into()).or_insert(case);
            }
            seen.keys.extend(words.keys());
        }
    }
}

/// Follows Teach me to the goal, with some moves of the learner's own on the way.
fn check_game(start: &Board, seed: u64, seen: &mut Seen) {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut own_moves = rng.random_range(0..30);
    let mut tutor = Tutor::new(start).unwrap();
    let mut as_set = tutor.clone();
    while tutor.aim().is_some() {
        if !has_same_aim(&tutor, &as_set) {
            as_set = tutor.clone();
        }
        let tutors = rest_of_aim(&tutor);
        let length = tutors.len() - 1;
        (0..length).for_each(|at| check(&Sight { as_set: &as_set, tutors: &tutors[at..] }, seen));
        tutor = if own_moves > 0 && rng.random_ratio(1, 3) {
            own_moves -= 1;
            let from = &tutors[rng.random_range(0..length)];
            from.after(*from.board().legal_moves().choose(&mut rng).unwrap())
        } else {
            tutors[length].clone()
        };
    }
}

fn solved(id: &str) -> Board {
    Board::solved(id.parse().unwrap(), Goal::Ascending, None).unwrap()
}

/// Other sizes, with every named goal and a listed one.
fn unusual_goals() -> Vec<Board> {
    let tracks = (4..=10).flat_map(|beads| (2..=beads).map(move |window| (beads, window)));
    let tracks = tracks.flat_map(|(n, k)| [format!("topspin-{n}-{k}"), format!("line-{n}-{k}")]);
    let grids = (2..=5).flat_map(|w| (2..=5).map(move |h| format!("tiles-{w}x{h}")));
    let stacks = ["pancakes", "burnt", "books", "burnt-books"].map(String::from);
    let goals_of = |id: String| {
        let usual = solved(&id);
        let listed = Goal::Listed(usual.scrambled(1).pieces().to_vec());
        let goals = Goal::named(usual.puzzle()).iter().cloned().chain([listed]);
        goals.map(move |goal| Board::solved(usual.puzzle().clone(), goal, None).unwrap())
    };
    tracks.chain(grids).chain(stacks).flat_map(goals_of).collect()
}

/// A goal in which most pieces have an equal.
fn with_equal_pieces(id: &str) -> Board {
    let usual = solved(id);
    let halve = |&piece: &Piece| if piece == HOLE { HOLE } else { piece / 2 + 1 };
    let pieces = Vec::from_iter(usual.pieces().iter().map(halve));
    Board::new(usual.puzzle().clone(), pieces.clone(), Goal::Listed(pieces)).unwrap()
}

#[test]
fn every_caption_is_true_of_every_board_that_it_stands_beside() {
    let usual = TOYS.iter().flat_map(|toy| toy.variants).map(|variant| solved(variant.id));
    let equal = ["pancakes", "burnt-books", "tiles-3x3", "fifteen"].map(with_equal_pieces);
    let common = usual.chain(equal).map(|goal| (goal, 40));
    let mut seen = Seen::default();
    for (goal, games) in common.chain(unusual_goals().into_iter().map(|goal| (goal, 2))) {
        (0..games).for_each(|seed| check_game(&goal.scrambled(seed), seed, &mut seen));
    }
    assert!(seen.false_ones.is_empty(), "these are false: {:#?}", seen.false_ones);
    let unseen = Vec::from_iter(
        CAPTIONS.iter().map(|(key, _)| *key).filter(|key| !seen.keys.contains(*key)),
    );
    assert!(unseen.is_empty(), "no game showed {unseen:?}");
}
