//! Which positions of a puzzle can be solved.

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::Piece;

/// The defaults suit a puzzle in which every arrangement can be solved.
pub(crate) trait Solvability: Copy {
    /// Whether moves can take `pieces` to `target`. "No" must rest on a quantity that no move
    /// changes. "Yes" is a promise that the puzzle's method will succeed.
    fn is_solvable(self, _pieces: &[Piece], _target: &[Piece]) -> bool {
        true
    }

    /// Rearranges the goal at random, uniformly over a set that holds every solvable position.
    /// A scramble draws until it gets a solvable one, so those must not be rare in the set.
    fn shuffle(self, pieces: &mut [Piece], rng: &mut Pcg32) {
        pieces.shuffle(rng);
    }
}
