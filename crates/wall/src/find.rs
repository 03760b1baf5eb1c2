//! One position on a wall, and what the class has shown or said of it.

use permuzzle_engine::{Board, Move};

/// What one entry says of its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// It says only that the position has been found.
    Found,
    Claim(Claim),
    /// These moves solve it.
    Moves(Vec<Move>),
    ClaimWithdrawn,
    Removed,
}

/// What the class says with nothing to show for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// They have done it in this many moves.
    Count(usize),
    Done,
    Stuck,
}

/// What a find's place on the wall rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    None,
    Claimed,
    /// Its moves have been replayed.
    Checked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Find {
    pub board: Board,
    /// The fewest moves that the class has shown to solve that board.
    pub way: Option<Vec<Move>>,
    /// Their best claim, for as long as it says more than that way does.
    pub claim: Option<Claim>,
}

impl Find {
    pub(crate) fn new(board: Board) -> Self {
        Self { way: board.is_solved().then(Vec::new), board, claim: None }
    }

    /// The class's best count, whether it is shown or claimed.
    pub fn count(&self) -> Option<usize> {
        match self.claim {
            Some(Claim::Count(count)) => Some(count),
            _ => self.way.as_ref().map(Vec::len),
        }
    }

    /// Whether the class says that it can be done.
    pub fn is_done(&self) -> bool {
        self.count().is_some() || self.claim == Some(Claim::Done)
    }

    pub fn evidence(&self) -> Evidence {
        match (self.claim, &self.way) {
            (Some(_), _) => Evidence::Claimed,
            (None, Some(_)) => Evidence::Checked,
            (None, None) => Evidence::None,
        }
    }

    /// Takes in a note, if it is news. `board` is this position, though an oval may be turned another way.
    pub(crate) fn take(&mut self, board: &Board, note: &Note) {
        match note {
            &Note::Claim(claim) if self.is_improved_by(claim) => self.claim = Some(claim),
            Note::Moves(moves) if self.way.as_ref().is_none_or(|way| moves.len() < way.len()) => {
                self.board = board.clone();
                self.way = Some(moves.clone());
                self.claim =
                    self.claim.filter(|&it| matches!(it, Claim::Count(n) if n < moves.len()));
            }
            Note::ClaimWithdrawn => self.claim = None,
            _ => {}
        }
    }

    fn is_improved_by(&self, claim: Claim) -> bool {
        match claim {
            Claim::Count(count) => self.count().is_none_or(|best| count < best),
            Claim::Done | Claim::Stuck => !self.is_done(),
        }
    }
}
