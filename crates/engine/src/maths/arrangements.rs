//! Counting the arrangements of a board's pieces.

use alloc::vec::Vec;

use crate::{
    rules::Board,
    values::{Piece, Product},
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
    let is_ring = board.puzzle().is_ring();
    let signs = Product::power(2, if board.puzzle().is_burnt() { count } else { 0 });
    let told_apart = Product::factorial(count - usize::from(is_ring)).times(&signs);
    alike(board).iter().fold(told_apart, |positions, group| positions.over(&group.orders()))
}

/// The same for at most [`CENSUS_PIECES`](crate::limits::CENSUS_PIECES) pieces. Every page asks whether
/// a census would fit, and this spares it the code of large numbers.
pub(super) fn few_arrangements(board: &Board) -> u128 {
    let (puzzle, pieces) = (board.puzzle(), board.pieces());
    let mut total = if puzzle.is_burnt() { 1 << pieces.len() } else { 1 };
    for (index, piece) in pieces.iter().enumerate() {
        let so_far = pieces[..=index].iter().filter(|other| other.abs() == piece.abs()).count();
        total = total * (index as u128 + 1) / so_far as u128;
    }
    total / if puzzle.is_ring() { pieces.len() as u128 } else { 1 }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn both_ways_of_counting_agree() {
        for (puzzle, position, goal) in [
            ("topspin-9-4", "1..9", ""),
            ("tiles-3x2", "1,1,2,2,3,0", "1,1,2,2,3,0"),
            ("books", "1,2,2,2,5,5", ""),
            ("burnt", "-2,2,1", ""),
            ("burnt", "1..24", ""),
        ] {
            let board = Board::read(puzzle.parse().unwrap(), position, goal).unwrap();
            assert_eq!(few_arrangements(&board).to_string(), arrangements(&board).digits());
        }
    }
}
