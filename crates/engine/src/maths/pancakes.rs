//! Gaps, pancake numbers, and the stacks that show them.

use alloc::{vec, vec::Vec};

use crate::{
    rules::Board,
    values::{Action, End, Goal, Move, Piece},
};

/// For 1 to 19 plain pancakes: the most flips that any stack needs, and a stack that needs them.
///
/// The numbers are quoted from OEIS A058986, and the stack of 19 is Heydari and Sudborough's. The
/// tests prove what each stack needs; only a census proves that none needs more.
pub const HARDEST: [(usize, &str); 19] = [
    (0, "1"),
    (1, "2,1"),
    (3, "1,3,2"),
    (4, "4,2,3,1"),
    (5, "4,2,5,3,1"),
    (7, "5,3,6,1,4,2"),
    (8, "3,5,2,7,4,6,1"),
    (9, "8,4,6,2,5,7,3,1"),
    (10, "7,4,6,9,2,8,5,3,1"),
    (11, "7,5,9,6,10,8,4,2,3,1"),
    (13, "1,11,3,6,9,4,7,10,5,8,2"),
    (14, "3,12,1,4,7,10,5,8,11,6,9,2"),
    (15, "1,13,4,12,3,7,10,5,8,11,6,9,2"),
    (16, "1,14,4,13,5,3,8,11,6,9,12,7,10,2"),
    (17, "1,11,15,3,6,9,4,7,13,10,5,8,2,14,12"),
    (18, "1,14,5,3,16,6,4,9,12,7,10,13,8,11,2,15"),
    (19, "3,8,1,5,2,17,7,4,9,12,15,10,13,16,11,14,6"),
    (20, "1,17,4,18,3,5,16,7,10,13,8,11,14,9,12,6,15,2"),
    (22, "1,7,5,3,6,4,2,8,14,12,10,13,11,9,15,17,19,16,18"),
];

/// The places of a stack or shelf whose piece is followed by one that is never its neighbour in the
/// goal. The plate counts as a piece. A flip makes one new pair, so it mends at most one gap.
///
/// ```
/// use permuzzle_engine::{Board, maths::pancakes::gaps};
///
/// assert_eq!(gaps(&Board::read("pancakes".parse()?, "3,2,4,1", "")?), [1, 2, 3]);
/// # Ok::<(), permuzzle_engine::Error>(())
/// ```
pub fn gaps(board: &Board) -> Vec<usize> {
    let Some(stack) = board.puzzle().stack() else { return Vec::new() };
    let pieces = board.pieces();
    let target = board.target();
    let sign = if stack.burnt { -1 } else { 1 };
    let is_gap = |&place: &usize| match pieces[place..] {
        [a, b, ..] => !target.windows(2).any(|pair| pair == [a, b] || pair == [sign * b, sign * a]),
        _ => !stack.shelf && pieces[place] != target[place],
    };
    (0..pieces.len()).filter(is_gap).collect()
}

/// A plain stack on which the usual method takes all of its 2n - 3 flips: each pancake from the
/// third up waits second from the top when its turn comes.
pub fn worst_for_the_method(count: usize) -> Vec<Piece> {
    let mut stack = vec![1];
    for size in 2..=count as Piece {
        stack.push(size);
        stack.reverse();
        if size > 2 {
            stack.swap(0, 1);
        }
    }
    stack
}

/// The flips, at most two, that take the largest pancake of a plain stack to the bottom.
pub fn sink_largest(board: &Board) -> Vec<Move> {
    let place = place_of_largest(board.pieces());
    let count = board.pieces().len();
    let flips = [place + 1, count].into_iter().filter(|&flip| flip > 1 && place + 1 < count);
    flips.map(|flip| Move::Flip(End::Top, flip)).collect()
}

/// A plain stack of two or more and its flips, as they look with the largest pancake rubbed out.
/// A flip is then one pancake smaller or the same, so there are no more of them.
pub fn without_largest(board: &Board, moves: &[Move]) -> Option<(Board, Vec<Move>)> {
    let mut pieces = board.pieces().to_vec();
    let mut smaller = Vec::new();
    let mut place = place_of_largest(&pieces);
    pieces.remove(place);
    for &mv in moves {
        let Ok(Action::Reverse { len, .. }) = board.action(mv) else { return None };
        smaller.push(len - usize::from(place < len));
        if place < len {
            place = len - 1 - place;
        }
    }
    let flips = smaller.into_iter().filter(|&flip| flip > 1).map(|flip| Move::Flip(End::Top, flip));
    Some((Board::new(board.puzzle().clone(), pieces, Goal::Ascending).ok()?, flips.collect()))
}

fn place_of_largest(pieces: &[Piece]) -> usize {
    (0..pieces.len()).max_by_key(|&place| pieces[place]).unwrap_or_default()
}
