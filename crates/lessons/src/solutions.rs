//! Asking for a board's solution, and what is known of it so far.

use permuzzle_engine::{Board, Move, Progress, Puzzle, Solver, Unsolved, text};
use permuzzle_messages::{Message, message};
use permuzzle_solver::{Failure, Finding, Task, TaskKind};

use crate::{Challenge, catalog};

const USUAL_SECONDS: f64 = 4.0;
/// A built-in challenge's search is known to finish, so it is given longer.
const SECONDS_FOR_BUILT_IN: f64 = 60.0;

#[derive(Clone, PartialEq)]
pub struct SolutionRequest {
    pub board: Board,
    pub solver: Solver,
    pub need: Need,
    /// The moves that may be used, on a board that cannot be restricted to them. With these, the
    /// solution is a shortest.
    pub only: Vec<Move>,
}

/// How much of a solution is worth searching for.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// No search is needed: what is known already will do.
    Nothing,
    Length,
    Moves,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SolutionState {
    Pending,
    Impossible,
    /// A built-in challenge has its length before it has its moves.
    Known {
        length: Progress,
        moves: Option<Vec<Move>>,
    },
    /// The moves that are allowed reach more positions than can be searched.
    TooLarge,
    Failed,
}

impl SolutionRequest {
    pub fn new(board: &Board, solver: Solver, need: Need) -> Self {
        Self { board: board.clone(), solver, need, only: Vec::new() }
    }

    fn built_in(&self) -> Option<catalog::KnownMinimum> {
        let is_usual =
            self.solver == Solver::Optimal && self.only.is_empty() && self.board.only().is_empty();
        is_usual.then(|| catalog::minimum(&self.board))?
    }

    pub(crate) fn task(&self) -> Task {
        if !self.only.is_empty() {
            return Task::new(&self.board, TaskKind::SolveWithOnly(self.only.clone()));
        }
        let seconds = if self.built_in().is_some() { SECONDS_FOR_BUILT_IN } else { USUAL_SECONDS };
        Task::new(&self.board, TaskKind::Solve { solver: self.solver, seconds })
    }

    /// Given what its task has found, if that has been done.
    pub(crate) fn state(&self, finding: Option<&Finding>) -> SolutionState {
        match (finding, self.built_in()) {
            (Some(Finding::Solution { solution, .. }), _) => SolutionState::Known {
                length: solution.progress(),
                moves: Some(solution.moves().collect()),
            },
            (Some(Finding::Unsolved(Unsolved::Impossible)), _) => SolutionState::Impossible,
            (Some(Finding::Failure(Failure::TooManyPositions)), _) => SolutionState::TooLarge,
            (Some(_), _) => SolutionState::Failed,
            (None, Some(known)) => {
                SolutionState::Known { length: known.length, moves: known.moves }
            }
            (None, None) if self.board.is_impossible() => SolutionState::Impossible,
            (None, None) => SolutionState::Pending,
        }
    }
}

impl SolutionState {
    /// Whether there is no more to wait for.
    pub fn meets(&self, need: Need) -> bool {
        match self {
            Self::Pending => need == Need::Nothing,
            Self::Known { moves: None, .. } => need != Need::Moves,
            _ => true,
        }
    }

    pub fn length(&self) -> Option<Progress> {
        if let Self::Known { length, .. } = self { Some(*length) } else { None }
    }

    pub fn moves(&self) -> Option<&[Move]> {
        if let Self::Known { moves, .. } = self { moves.as_deref() } else { None }
    }

    /// What is said of a board's shortest solution.
    pub fn summary(&self, puzzle: &Puzzle) -> Message {
        match self {
            Self::Pending => message!(minimum_pending),
            Self::Impossible => message!(minimum_impossible),
            Self::TooLarge => message!(minimum_too_large),
            Self::Failed => message!(minimum_failed),
            Self::Known { length, .. } => {
                let moves = text::move_count(puzzle, length.found);
                match length.is_exact() {
                    true => message!(minimum_proved, moves),
                    false => message!(minimum_best_known, moves),
                }
            }
        }
    }
}

impl Challenge {
    /// A request for the shortest solution by the moves that are allowed.
    pub fn shortest(&self, need: Need) -> SolutionRequest {
        let only = self.unenforced_moves();
        SolutionRequest { board: self.played_board(), solver: Solver::Optimal, need, only }
    }
}
