//! The puzzle of each day.
//!
//! Every release must give the same puzzle for the same day, so nothing here may change, and it rests
//! only on the rules and the notation: not on the engine's scrambles, its order of moves or its solvers.
//! tests/courses/daily.tsv holds samples. A new recipe must begin on a day that is still to come.

use permuzzle_engine::{Board, Goal, Puzzle};

/// A date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

struct Recipe {
    puzzle: &'static str,
    /// How many pieces a stack or a shelf has.
    size: Option<usize>,
    /// The length of a walk from the goal, which the shortest way back cannot exceed.
    moves: usize,
}

/// From Monday to Sunday.
const WEEK: [Recipe; 7] = [
    Recipe { puzzle: "pancakes", size: Some(7), moves: 4 },
    Recipe { puzzle: "tiles-3x3", size: None, moves: 10 },
    Recipe { puzzle: "topspin-10-4", size: None, moves: 4 },
    Recipe { puzzle: "burnt", size: Some(5), moves: 6 },
    Recipe { puzzle: "backspin", size: None, moves: 7 },
    Recipe { puzzle: "books", size: Some(9), moves: 9 },
    Recipe { puzzle: "tiles-4x4", size: None, moves: 22 },
];
/// A walk may wander back, so this many are taken, and the one that ends most mixed is kept.
const WALKS: usize = 6;

impl Day {
    pub const FIRST_MONDAY: Self = Self(4);

    /// The number of days since the last Monday.
    pub fn weekday(self) -> u32 {
        (self.0 + 7 - Self::FIRST_MONDAY.0) % 7
    }

    pub fn puzzle(self) -> Board {
        let Recipe { puzzle, size, moves } = WEEK[self.weekday() as usize];
        let goal = Puzzle::built_in(puzzle)
            .and_then(|puzzle| Board::solved(puzzle, Goal::Ascending, size));
        let goal = goal.expect("the tests make each day of the week");
        let mut dice = Dice(self.0.into());
        let ends = (0..WALKS).map(|_| walk(&goal, moves, &mut dice));
        ends.max_by_key(strange_neighbours).expect("there are walks")
    }
}

/// The end of a walk that never comes to the same position twice.
fn walk(goal: &Board, length: usize, dice: &mut Dice) -> Board {
    let mut trail = vec![goal.clone()];
    for _ in 0..length {
        let here = &trail[trail.len() - 1];
        let after = |mv| {
            let mut next = here.clone();
            next.play(mv).is_ok().then_some(next)
        };
        let mut onward = Vec::from_iter(here.legal_moves().into_iter().filter_map(after));
        onward.retain(|next| trail.iter().all(|earlier| earlier.pieces() != next.pieces()));
        onward.sort_by(|one, other| one.pieces().cmp(other.pieces()));
        onward.dedup_by(|one, other| one.pieces() == other.pieces());
        if !onward.is_empty() {
            trail.push(onward.swap_remove(dice.roll(onward.len())));
        }
    }
    trail.swap_remove(trail.len() - 1)
}

/// How many pieces of the list follow one that they are not beside in the goal's.
fn strange_neighbours(board: &Board) -> usize {
    let is_strange = |pair: &&[_]| {
        !board.target().windows(2).any(|usual| usual == *pair || usual == [pair[1], pair[0]])
    };
    let sizes = Vec::from_iter(board.pieces().iter().map(|piece| piece.abs()));
    sizes.windows(2).filter(is_strange).count()
}

/// SplitMix64, by Steele, Lea and Flood. It is written out because a library's ranges may change.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((bits ^ (bits >> 31)) % sides as u64) as usize
    }
}
