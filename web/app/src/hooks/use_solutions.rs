use std::rc::Rc;

use permuzzle_engine::{Board, Move, Progress, Puzzle, Solver, text};
use permuzzle_lessons::catalog;
use permuzzle_messages::{Message, message};
use permuzzle_solver::{Finding, Task, TaskKind};
use yew::prelude::*;

use super::use_solver_task::{Start, use_solver_task};
use crate::stores::{SolverCache, use_store};

const USUAL_SECONDS: f64 = 4.0;
/// A built-in challenge's search is known to finish, so it is given longer.
const SECONDS_FOR_BUILT_IN: f64 = 60.0;

#[derive(Clone, PartialEq)]
pub struct SolutionRequest {
    pub board: Board,
    pub solver: Solver,
    pub need: Need,
}

/// How much of a solution is worth searching for.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    /// Only what is known already.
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
    Failed,
}

/// What is known of each of some boards' solutions. They are solved one at a time, beginning with
/// the one at index `first`.
#[hook]
pub fn use_solutions(requests: Vec<SolutionRequest>, first: usize) -> Rc<Vec<SolutionState>> {
    let cache = use_store::<SolverCache>();
    let states = use_memo((requests.clone(), (*cache).clone()), |(requests, cache)| {
        Vec::from_iter(requests.iter().map(|request| request.state(cache)))
    });
    let mut in_order = (first..requests.len()).chain(0..first);
    let next = in_order.find(|&index| !states[index].meets(requests[index].need));
    use_solver_task(next.map(|index| requests[index].task()), Start::AtOnce);
    states
}

impl SolutionRequest {
    fn built_in(&self) -> Option<catalog::KnownMinimum> {
        catalog::minimum(&self.board).filter(|_| self.solver == Solver::Optimal)
    }

    fn task(&self) -> Task {
        let seconds = if self.built_in().is_some() { SECONDS_FOR_BUILT_IN } else { USUAL_SECONDS };
        Task::new(&self.board, TaskKind::Solve { solver: self.solver, seconds })
    }

    fn state(&self, cache: &SolverCache) -> SolutionState {
        match (cache.get(&self.task()).as_deref(), self.built_in()) {
            (Some(Finding::Solution { solution, .. }), _) => SolutionState::Known {
                length: solution.progress(),
                moves: Some(solution.moves().collect()),
            },
            (Some(_), _) => SolutionState::Failed,
            (None, Some(known)) => {
                SolutionState::Known { length: known.length, moves: known.moves }
            }
            (None, None) if self.board.is_solvable() => SolutionState::Pending,
            (None, None) => SolutionState::Impossible,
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
    pub fn summary(&self, puzzle: Puzzle) -> Message {
        match self {
            Self::Pending => message!(minimum_pending),
            Self::Impossible => message!(minimum_impossible),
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
