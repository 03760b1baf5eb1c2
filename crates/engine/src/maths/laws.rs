//! Which positions of a puzzle can be solved.

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::{
    rules::{Board, Stack, backspin::Disk, dispatch},
    values::{Piece, Product},
};

/// The defaults suit a puzzle in which every arrangement can be solved.
pub(crate) trait Laws: Copy {
    /// Whether moves can take `pieces` to `target`. "No" must rest on a quantity that no move
    /// changes. "Yes" is a promise that the puzzle's method will succeed.
    fn is_solvable(self, _pieces: &[Piece], _target: &[Piece]) -> bool {
        true
    }

    /// One arrangement of the pieces in this many can reach the goal.
    fn one_in(self, _pieces: &[Piece]) -> Product {
        Product::of(1)
    }

    /// Rearranges the goal at random, uniformly over a set that holds every solvable position.
    /// A scramble draws until it gets a solvable one, so those must not be rare in the set.
    fn shuffle(self, pieces: &mut [Piece], rng: &mut Pcg32) {
        pieces.shuffle(rng);
    }
}

/// A few flips put any piece in its place, and leave those beyond it alone.
impl Laws for Stack {}

/// Any ball can be brought to any slot, and three moves swap two balls of an arc.
impl Laws for Disk {}

impl Board {
    /// Whether the goal can be reached.
    ///
    /// ```
    /// use permuzzle_engine::Board;
    ///
    /// let loyds_challenge = Board::read("fifteen".parse()?, "1..13, 15, 14, 0", "")?;
    /// assert!(!loyds_challenge.is_solvable());
    /// assert!(loyds_challenge.swapped(13, 14).is_solvable());
    /// # Ok::<(), permuzzle_engine::Error>(())
    /// ```
    pub fn is_solvable(&self) -> bool {
        dispatch!(self.puzzle(), kind => kind.is_solvable(self.pieces(), self.target()))
    }
}
