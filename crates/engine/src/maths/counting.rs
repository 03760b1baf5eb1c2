//! How many positions there are, and how many of them can reach the goal.

use alloc::vec::Vec;

use super::Product;
#[expect(deprecated)]
pub use crate::deprecated::why;
use crate::{
    Board, Piece, Puzzle,
    rules::Track,
    solvability::beads::{Coupling, Law, keeps_sets},
};

/// Pieces that cannot be told apart: some colours or sizes, of which there are `each` apiece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alike {
    pub kinds: Vec<Piece>,
    pub each: usize,
}

impl Alike {
    /// How often each position is counted if these pieces are told apart.
    pub fn orders(&self) -> Product {
        let one_kind = Product::factorial(self.each);
        self.kinds.iter().fold(Product::default(), |orders, _| orders.times(&one_kind))
    }
}

/// The pieces that come more than once, the most numerous first.
pub fn alike(board: &Board) -> Vec<Alike> {
    let mut groups: Vec<Alike> = Vec::new();
    for kind in board.sizes() {
        let each = board.pieces().iter().filter(|piece| piece.abs() == kind).count();
        let place = groups.partition_point(|group| group.each > each);
        match groups.get_mut(place).filter(|group| group.each == each) {
            Some(group) => group.kinds.push(kind),
            None if each > 1 => groups.insert(place, Alike { kinds: alloc::vec![kind], each }),
            None => {}
        }
    }
    groups
}

/// The different positions of a board's pieces, possible or not. An oval's rotations are one.
pub fn arrangements(board: &Board) -> Product {
    let count = board.pieces().len();
    let oval = matches!(board.puzzle(), Puzzle::Beads(track) if track.is_oval());
    let signs = Product::power(2, if board.puzzle().is_burnt() { count } else { 0 });
    let told_apart = Product::factorial(count - usize::from(oval)).times(&signs);
    alike(board).iter().fold(told_apart, |positions, group| positions.over(&group.orders()))
}

/// How many of the [`arrangements`] can reach the goal.
pub fn reachable(board: &Board) -> Product {
    arrangements(board).over(&match board.puzzle() {
        Puzzle::Beads(track) => one_in(track),
        Puzzle::Tiles(_) => Product::of(2),
        Puzzle::Stack(_) | Puzzle::Backspin => Product::default(),
    })
}

/// Whether some arrangement of a board's pieces cannot reach the goal.
pub fn has_impossible_positions(board: &Board) -> bool {
    match board.puzzle() {
        Puzzle::Beads(track) => one_in(track).to_u64() != Some(1),
        puzzle => matches!(puzzle, Puzzle::Tiles(_)),
    }
}

/// One arrangement in this many can reach the goal of a track.
pub fn one_in(track: Track) -> Product {
    let (n, oval) = (track.beads(), track.is_oval());
    let all = Product::factorial(n);
    let within_sets = || Product::factorial(n / 2).times(&Product::factorial(n.div_ceil(2)));
    let reached = match Law::of(track) {
        Law::Free => return Product::default(),
        Law::Even => return Product::of(if oval && n % 2 == 0 { 1 } else { 2 }),
        Law::Mirror => Product::of(2),
        Law::Ring => Product::of(if keeps_sets(track) { n } else { 2 * n }),
        Law::InnerRing => Product::factorial(n.div_ceil(2)).times(&Product::of(n / 2)),
        Law::Alternate(coupling) => {
            // Sliding an oval two places is odd in both sets when 4 divides N.
            let parities = match coupling {
                Coupling::Independent => 1,
                Coupling::BothEven if !(oval && n % 4 == 0) => 4,
                Coupling::BothOdd | Coupling::BothEven => 2,
            };
            within_sets().times(&Product::of(1 + usize::from(oval))).over(&Product::of(parities))
        }
    };
    all.over(&reached)
}
