//! Moves that each rearrange the places in a fixed way. The general code decides and solves a board
//! that has such a set: a custom puzzle's, or one with only some moves.

use alloc::{boxed::Box, vec::Vec};
use core::{
    fmt,
    panic::{RefUnwindSafe, UnwindSafe},
};

use permuzzle_messages::{Argument, Message};
use rand_pcg::Pcg32;

use crate::values::{Code, Generators, Move, Piece, PlaceMap, Product, Solvability};

pub(crate) struct MoveSet {
    /// The moves that may be made. So may their inverses.
    pub allowed: Vec<Move>,
    /// The move that each generator stands for.
    pub moves: Vec<Move>,
    /// They permute the places, or for burnt pieces the sides: 2i is the upper side at place i, and
    /// 2i + 1 the lower.
    pub generators: Generators,
    pub is_burnt: bool,
    /// Whether every rotation of the goal is solved.
    pub is_ring: bool,
    pub judge: Box<dyn Judge>,
}

/// A position and its goal, as pieces.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement<'a> {
    pub pieces: &'a [Piece],
    pub target: &'a [Piece],
}

/// What the group of a set's moves decides. It is a trait object so that the group theory is linked
/// where a set is made, and not wherever a board is asked about.
pub(crate) trait Judge: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn solvability(&self, set: &MoveSet, arrangement: Arrangement) -> Solvability;

    /// Why an arrangement has its `solvability`, calling each piece by its `name`.
    fn reason(
        &self,
        set: &MoveSet,
        arrangement: Arrangement,
        solvability: Solvability,
        name: &dyn Fn(Piece) -> Argument,
    ) -> Message;

    /// Rearranges the goal at random, uniformly over the positions that can reach it.
    fn shuffle(&self, set: &MoveSet, target: &mut [Piece], rng: &mut Pcg32);

    /// How many positions can reach a goal. Unless it `has_time`, it may give up on equal pieces.
    fn reachable(&self, set: &MoveSet, target: &[Piece], has_time: bool) -> Option<Product>;

    /// The order of the group, if it fits.
    fn small_order(&self, set: &MoveSet) -> Option<u32>;
}

impl MoveSet {
    pub fn move_of(&self, code: Code) -> Move {
        self.moves[usize::from(code)]
    }

    /// The place of one of the things that the generators permute.
    pub fn place_of(&self, point: u8) -> usize {
        usize::from(point) >> u8::from(self.is_burnt)
    }

    /// Moves some pieces by one of the group's permutations, and turns over those that it does.
    pub fn rearrange(&self, map: &PlaceMap, pieces: &mut [Piece]) {
        let upper_sides = map.images().iter().step_by(1 + usize::from(self.is_burnt));
        let before = pieces.to_vec();
        for (&piece, &side) in before.iter().zip(upper_sides) {
            pieces[self.place_of(side)] =
                if self.is_burnt && side % 2 == 1 { -piece } else { piece };
        }
    }
}

/// Sets are compared only on boards of the same puzzle and size.
impl PartialEq for MoveSet {
    fn eq(&self, other: &Self) -> bool {
        self.allowed == other.allowed
    }
}

impl Eq for MoveSet {}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.allowed.fmt(f)
    }
}
