//! Finding out whether a learner's own move is as good as the one that a routine called for.

use alloc::vec::Vec;

use crate::{
    rules::Board,
    values::{HOLE, Move, Piece, place_of},
};

/// No named sequence has more than this left after its first move.
const LONGEST: usize = 7;
/// The search runs on the page, and a wide turntable has too many ways to try them all.
const MOST_TRIED: usize = 50_000;

/// The fewest moves, up to `most`, that take a board to `result`. The first to play is last, and is
/// not `back`, which would undo the learner's move.
pub(super) fn other_way(
    board: &Board,
    result: &[Piece],
    back: Move,
    most: usize,
) -> Option<Vec<Move>> {
    let mut search = Search { board: board.clone(), result, tried: 0 };
    (0..=most.min(LONGEST)).find_map(|length| search.way(back, length))
}

struct Search<'a> {
    board: Board,
    result: &'a [Piece],
    tried: usize,
}

impl Search<'_> {
    fn way(&mut self, back: Move, most: usize) -> Option<Vec<Move>> {
        if self.board.pieces() == self.result {
            return Some(Vec::new());
        }
        self.tried += 1;
        if self.fewest_moves().max(1) > most || self.tried > MOST_TRIED {
            return None;
        }
        let mut moves = self.board.legal_moves();
        moves.retain(|&mv| mv != back && !self.is_far_away(mv));
        moves.into_iter().find_map(|mv| {
            let back = self.board.play(mv).ok()?;
            let way = self.way(back, most - 1);
            self.board.play(back).ok()?;
            way.map(|way| [&way[..], &[mv]].concat())
        })
    }

    /// Leaving out the flips of beads that are all right makes a long track as quick as a short one.
    fn is_far_away(&self, mv: Move) -> bool {
        let pieces = self.board.pieces();
        let is_right = |place: usize| pieces[place] == self.result[place];
        matches!(mv, Move::Turn(_))
            && self.board.action(mv).is_ok_and(|action| action.moved(pieces.len()).all(is_right))
    }

    /// A flip mends at most two joins between beads, and a slide places only one piece.
    fn fewest_moves(&self) -> usize {
        let pieces = self.board.pieces();
        let count = pieces.len();
        let is_wrong = |place: usize| pieces[place] != self.result[place];
        if self.board.puzzle().track().is_none() {
            return (0..count).filter(|&place| is_wrong(place) && pieces[place] != HOLE).count();
        }
        let home =
            |place| if is_wrong(place) { place_of(self.result, pieces[place]) } else { place };
        let steps = (0..count).map(|place| home(place).abs_diff(home((place + 1) % count)));
        steps.filter(|&step| step != 1 && step != count - 1).count().div_ceil(2)
    }
}
