//! Which positions can be solved, and how many there are.

use rand::{RngExt, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::arrangements::arrangements;
use crate::{
    rules::{Arrangement, Board, MoveSet, Stack, backspin::Disk, dispatch_board},
    values::{Piece, Product, Solvability},
};

/// The defaults suit a puzzle in which every arrangement can be solved.
pub(crate) trait Laws: Copy {
    /// "Impossible" must rest on a proof. "Solvable" is a promise that the puzzle's method will succeed.
    fn solvability(self, _arrangement: Arrangement) -> Solvability {
        Solvability::Solvable
    }

    /// How many arrangements can reach the goal. It may give up, unless it `has_time`.
    fn reachable(self, board: &Board, _has_time: bool) -> Option<Product> {
        Some(arrangements(board))
    }

    /// Rearranges the goal at random, uniformly over a set that holds every solvable position.
    /// A scramble draws until it gets a solvable one, so those must not be rare in the set.
    fn shuffle(self, pieces: &mut [Piece], rng: &mut Pcg32) {
        pieces.shuffle(rng);
    }
}

/// A few flips put any piece in its place, and leave those beyond it alone.
impl Laws for Stack {
    fn shuffle(self, pieces: &mut [Piece], rng: &mut Pcg32) {
        pieces.shuffle(rng);
        pieces.iter_mut().filter(|_| self.burnt && rng.random()).for_each(|piece| *piece = -*piece);
    }
}

/// Any ball can be brought to any slot, and three moves swap two balls of an arc.
impl Laws for Disk {}

impl Laws for &MoveSet {
    fn solvability(self, arrangement: Arrangement) -> Solvability {
        self.judge.solvability(self, arrangement)
    }

    fn reachable(self, board: &Board, has_time: bool) -> Option<Product> {
        self.judge.reachable(self, board.target(), has_time)
    }

    fn shuffle(self, pieces: &mut [Piece], rng: &mut Pcg32) {
        self.judge.shuffle(self, pieces, rng);
    }
}

impl Board {
    /// Whether the goal can be reached, or that this is not known.
    pub fn solvability(&self) -> Solvability {
        dispatch_board!(self, laws => laws.solvability(self.arrangement()))
    }

    /// Whether it is known that the goal can be reached.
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
        self.solvability() == Solvability::Solvable
    }

    /// Whether it is proved that the goal cannot be reached.
    pub fn is_impossible(&self) -> bool {
        self.solvability() == Solvability::Impossible
    }
}

/// How many of the [`arrangements`] can reach the goal.
///
/// ```
/// use permuzzle_engine::{Board, Goal, maths::counting};
///
/// let board = Board::solved("tiles-3x3".parse()?, Goal::Ascending, None)?;
/// assert_eq!(counting::arrangements(&board).to_u64(), Some(362_880));
/// assert_eq!(counting::reachable(&board).to_u64(), Some(181_440));
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn reachable(board: &Board) -> Product {
    dispatch_board!(board, laws => laws.reachable(board, true))
        .expect("it had all the time it needed")
}

/// The same, unless it would take long. That is as rare as [`Solvability::Unknown`].
pub fn reachable_if_known(board: &Board) -> Option<Product> {
    dispatch_board!(board, laws => laws.reachable(board, false))
}

/// Whether some arrangement of a board's pieces cannot reach the goal, or might not.
pub fn has_impossible_positions(board: &Board) -> bool {
    reachable_if_known(board) != Some(arrangements(board))
}
