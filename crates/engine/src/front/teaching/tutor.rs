//! Following a learner's moves.

use alloc::{rc::Rc, vec::Vec};
use core::iter::once;

use permuzzle_messages::{Message, message, sentences};

use super::other_way::other_way;
use crate::{
    front::text,
    puzzles::{Aim, Commitment, Expert, Relocation},
    rules::{Board, dispatch_board},
    values::Move,
};

/// How many moves may leave finished work broken before the method goes on from there.
const MOST_ASTRAY: usize = 10;

/// The guidance for one position of a game, which depends on the moves that led to it.
///
/// Playing [`next_move`](Self::next_move) again and again always reaches the goal.
#[derive(Clone, Debug)]
pub struct Tutor {
    board: Board,
    /// The next aim, or `None` at the goal.
    aim: Option<Rc<Aim>>,
    /// The moves that reach the aim from here. The next to play is last.
    ahead: Vec<Move>,
    /// How many of those only take back moves that broke finished work.
    astray: usize,
    /// How many moves have been made toward the aim.
    played: usize,
    /// Whether the learner has left a routine's moves for others that do as well.
    is_own_way: bool,
    /// For each place, where its piece was when the aim was set.
    origins: Vec<usize>,
}

impl Tutor {
    /// A tutor for a board, or `None` if the board is impossible.
    pub fn new(board: &Board) -> Option<Self> {
        (!board.is_impossible()).then(|| Self::planned(board.clone(), Commitment::None))
    }

    fn planned(board: Board, commitment: Commitment) -> Self {
        let plan = || dispatch_board!(board, expert => expert.aim(&board, commitment));
        let aim = (!board.is_solved()).then(plan).flatten().map(Rc::new);
        let ahead = aim.iter().flat_map(|aim| &aim.moves).rev().copied().collect();
        let origins = (0..board.pieces().len()).collect();
        Self { board, aim, ahead, astray: 0, played: 0, is_own_way: false, origins }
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
        if self.next_move() == Some(mv) {
            next.ahead.pop();
            match self.astray {
                0 => next.played += 1,
                _ => next.astray -= 1,
            }
        } else if next.board == self.board {
            return self.clone();
        } else if let Some(way) = self.way_as_good(aim, &next.board, back) {
            next.ahead = way;
            next.played += 1;
            next.is_own_way = true;
        } else {
            let afresh = Self::planned(next.board.clone(), aim.commitment.clone());
            if !afresh.is_behind(aim) || self.astray == MOST_ASTRAY {
                return afresh;
            }
            next.ahead.push(back);
            next.astray += 1;
        }
        if next.ahead.is_empty() { Self::planned(next.board, aim.commitment.clone()) } else { next }
    }

    /// A routine disturbs finished work, so a move of the learner's own cannot be judged by that.
    /// It is as good as the routine's if the same result is then no farther away.
    fn way_as_good(&self, aim: &Aim, board: &Board, back: Move) -> Option<Vec<Move>> {
        if !aim.is_routine || self.astray > 0 {
            return None;
        }
        let mut result = self.board.clone();
        for &mv in self.ahead.iter().rev() {
            result.play(mv).ok()?;
        }
        let mut results = once(result.pieces()).chain(aim.other_results.iter().map(Vec::as_slice));
        results.find_map(|result| other_way(board, result, back, aim.moves.len() - self.played - 1))
    }

    fn is_behind(&self, earlier: &Aim) -> bool {
        self.aim().is_some_and(|aim| {
            aim.finished.len() < earlier.finished.len() || aim.stage.number < earlier.stage.number
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The present aim, or `None` at the goal. While finished work is broken, it is the aim that
    /// was left.
    pub fn aim(&self) -> Option<&Aim> {
        self.aim.as_deref()
    }

    /// What to do, in words that are true of the present position.
    pub fn say(&self) -> Option<Message> {
        let aim = self.aim()?;
        let moves = text::move_count(self.board.puzzle(), self.moves_to_go());
        let name = match aim.sequence {
            _ if self.is_own_way => message!(teach_own_way),
            Some(sequence) => sequence.name(),
            None => message!(teach_do_not_stop),
        };
        Some(match &aim.remark {
            _ if self.astray > 0 => message!(teach_astray),
            _ if aim.is_routine && self.played > 0 => message!(teach_go_on, name, moves),
            Some(remark) if self.played == 0 => sentences([remark.clone(), aim.say.clone()]),
            _ => aim.say.clone(),
        })
    }

    /// The goal may come before the end of a routine.
    fn moves_to_go(&self) -> usize {
        let mut board = self.board.clone();
        let is_needed = |&&mv: &&Move| !board.is_solved() && board.play(mv).is_ok();
        self.ahead.iter().rev().take_while(is_needed).count()
    }

    /// How to think about that, or `None` while finished work is broken.
    pub fn idea(&self) -> Option<Message> {
        let aim = self.aim().filter(|_| self.astray == 0)?;
        let is_midway = aim.is_routine && self.played > 0;
        Some(if is_midway { message!(teach_go_on_idea) } else { aim.idea.clone() })
    }

    pub fn next_move(&self) -> Option<Move> {
        self.ahead.last().copied()
    }

    /// How many moves have been made since finished work was broken; 0 if it is whole.
    pub fn moves_astray(&self) -> usize {
        self.astray
    }

    /// Whether any move has been made since the aim was set.
    pub fn has_begun_aim(&self) -> bool {
        self.played > 0 || self.astray > 0
    }

    /// Where the aim's pieces are to go from here. The list is empty once the learner has left the
    /// aim's moves, and may be using other pieces.
    pub fn relocations(&self) -> Vec<Relocation> {
        let aim = self.aim().filter(|_| self.astray == 0 && !self.is_own_way);
        let now = |&Relocation { from, to }: &Relocation| {
            let place = self.place_now(from);
            // A piece that was marked with nowhere to go is still given nowhere.
            Relocation { from: place, to: if from == to { place } else { to } }
        };
        aim.into_iter().flat_map(|aim| &aim.relocations).map(now).collect()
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
