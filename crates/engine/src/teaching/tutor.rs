//! Following a learner's moves.

use alloc::{rc::Rc, vec::Vec};

use super::{Aim, Commitment};
use crate::{Board, Move, puzzles::dispatch, traits::Teaching};

/// After this many moves that leave finished work broken, the method goes on from there.
const MOST_ASTRAY: usize = 10;

/// A piece that an aim is about: the place that it is in, and the one that it is going to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    pub from: usize,
    pub to: usize,
}

/// The guidance for one position of a game, which depends on the moves that led to it.
///
/// Playing [`next_move`](Self::next_move) again and again always reaches the goal.
#[derive(Clone, Debug)]
pub struct Tutor {
    board: Board,
    /// There is none at the goal.
    aim: Option<Rc<Aim>>,
    /// How many of the aim's moves have been played.
    played: usize,
    /// For each place, where its piece was when the aim was set.
    origins: Vec<usize>,
    /// The moves that take back those that broke finished work. The next to play is last.
    way_back: Vec<Move>,
}

impl Tutor {
    /// There is none for a board that cannot be solved.
    pub fn new(board: &Board) -> Option<Self> {
        board.is_solvable().then(|| Self::planned(board.clone(), Commitment::None))
    }

    fn planned(board: Board, commitment: Commitment) -> Self {
        let plan = || dispatch!(board.puzzle(), kind => kind.aim(&board, commitment)).into();
        let aim = (!board.is_solved()).then(plan);
        let origins = (0..board.pieces().len()).collect();
        Self { board, aim, played: 0, origins, way_back: Vec::new() }
    }

    /// The guidance after a move. An illegal one changes nothing.
    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        let (Ok(action), Ok(back)) = (self.board.action(mv), next.board.play(mv)) else {
            return next;
        };
        action.permute(&mut next.origins);
        let Some(aim) = self.aim.as_deref().filter(|_| !next.board.is_solved()) else {
            return Self::planned(next.board, Commitment::None);
        };
        if self.way_back.last() == Some(&mv) {
            next.way_back.pop();
            return next;
        }
        if self.next_move() == Some(mv) {
            next.played += 1;
            let is_reached = next.played == aim.moves.len();
            return if is_reached { Self::planned(next.board, aim.commitment) } else { next };
        }
        if next.board == self.board {
            return self.clone();
        }
        let afresh = Self::planned(next.board.clone(), aim.commitment);
        if !afresh.is_behind(aim) || self.way_back.len() == MOST_ASTRAY {
            return afresh;
        }
        next.way_back.push(back);
        next
    }

    fn is_behind(&self, earlier: &Aim) -> bool {
        self.aim().is_some_and(|aim| {
            aim.finished.len() < earlier.finished.len() || aim.stage.number < earlier.stage.number
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// While finished work is broken, this is the aim that was left.
    pub fn aim(&self) -> Option<&Aim> {
        self.aim.as_deref()
    }

    pub fn next_move(&self) -> Option<Move> {
        self.way_back.last().or(self.aim()?.moves.get(self.played)).copied()
    }

    /// How many moves have been made since finished work was broken; 0 if it is whole.
    pub fn moves_astray(&self) -> usize {
        self.way_back.len()
    }

    /// Whether any move has been made since the aim was set.
    pub fn has_begun_aim(&self) -> bool {
        self.played > 0 || self.moves_astray() > 0
    }

    pub fn relocations(&self) -> Vec<Relocation> {
        let relocations = self.aim().into_iter().flat_map(|aim| &aim.relocations);
        relocations
            .map(|&Relocation { from, to }| Relocation { from: self.place_now(from), to })
            .collect()
    }

    /// Where the finished pieces are. A named sequence may move them, and then puts them back.
    pub fn finished(&self) -> Vec<usize> {
        match self.aim() {
            Some(aim) => aim.finished.iter().map(|&place| self.place_now(place)).collect(),
            None => (0..self.origins.len()).collect(),
        }
    }

    pub fn finished_count(&self) -> usize {
        self.aim().map_or(self.origins.len(), |aim| aim.finished.len())
    }

    fn place_now(&self, origin: usize) -> usize {
        self.origins.iter().position(|&other| other == origin).unwrap_or(origin)
    }
}
