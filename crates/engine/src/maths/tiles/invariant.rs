//! What sliding a tile cannot change.

use alloc::vec::Vec;

use crate::{
    maths::permutation::Permutation,
    rules::Board,
    values::{HOLE, Piece, has_repeats, hole, homes},
};

/// A tile that slides sideways keeps its place in reading order. One that slides up or down jumps
/// W-1 others and takes the blank to another row. So [`Invariant::total`] keeps its parity.
///
/// ```
/// use permuzzle_engine::{Board, maths::Invariant};
///
/// let board = Board::read("tiles-2x2".parse()?, "1 0 / 3 2", "")?;
/// let invariant = Invariant::of(&board).unwrap();
/// assert_eq!(invariant.total(), 2);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invariant {
    /// The tiles in reading order, without the blank.
    pub tiles: Vec<Piece>,
    /// The permutation that takes those tiles to the goal's order.
    pub order: Permutation,
    /// How many rows the blank is from its row in the goal.
    pub blank_rows: usize,
    /// How many columns the board has.
    pub width: usize,
}

impl Invariant {
    /// The invariant of a board of distinct tiles. Other boards have none.
    pub fn of(board: &Board) -> Option<Self> {
        let grid = board.puzzle().grid()?;
        let lists = [board.pieces(), board.target()];
        let [tiles, goal] =
            lists.map(|list| Vec::from_iter(list.iter().copied().filter(|&tile| tile != HOLE)));
        let [row, home_row] = lists.map(|list| grid.row_and_column(hole(list)).0);
        let order = Permutation::between(&tiles, &goal)?;
        Some(Self { tiles, order, blank_rows: row.abs_diff(home_row), width: grid.width() })
    }

    /// Whether a vertical move changes the parity of the inversions, so that rows must be counted.
    pub fn counts_rows(&self) -> bool {
        self.width.is_multiple_of(2)
    }

    /// Even exactly when the goal can be reached.
    pub fn total(&self) -> usize {
        self.order.inversions() + if self.counts_rows() { self.blank_rows } else { 0 }
    }
}

/// Two cells whose tiles, swapped by hand, change an impossible board to a possible one or back.
/// Any two would; these end nearest their homes. A board with equal tiles has no such cells.
pub fn one_swap_repair(board: &Board) -> Option<(usize, usize)> {
    let grid = board.puzzle().grid()?;
    if has_repeats(board.pieces()) {
        return None;
    }
    let homes = homes(board.pieces(), board.target());
    let cells = || (0..grid.cells()).filter(|&cell| board.pieces()[cell] != HOLE);
    let pairs = cells().flat_map(|b| cells().take_while(move |&a| a < b).map(move |a| (a, b)));
    let gain = |tile: usize, to: usize| {
        grid.distance(tile, homes[tile]) as isize - grid.distance(to, homes[tile]) as isize
    };
    pairs.max_by_key(|&(a, b)| gain(a, b) + gain(b, a))
}
