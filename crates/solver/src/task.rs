//! What the solver can be asked to do.

use permuzzle_engine::{Board, Constraint, Goal, Move, Piece, Puzzle, Solver, maths::Census};
use permuzzle_robot::Robot;
use serde::{Deserialize, Serialize};

/// A board, and what to do with it. The pieces are not text, so the solver needs no reader for that.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: String,
    pub pieces: Vec<Piece>,
    pub goal: Goal,
    /// The board's only moves, or none if it has all.
    pub only: Vec<Move>,
    pub kind: TaskKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TaskKind {
    Solve {
        solver: Solver,
        seconds: f64,
    },
    Census {
        seed: u64,
        /// The most examples to give of each distance.
        examples: usize,
    },
    BreadthFirstSearch {
        two_sided: bool,
        megabytes: u32,
    },
    /// Checks permutations of as many items as the board has: a sample, or else all of them.
    ParityCheck {
        sampling: Option<Sampling>,
    },
    /// Makes positions of the board's pieces.
    Generate {
        constraint: Constraint,
        count: u8,
        seed: u64,
    },
    /// Finds a shortest solution that uses only these moves, on a board that cannot be
    /// [restricted](Board::restricted_to) to them.
    SolveWithOnly(Vec<Move>),
    /// Tries a robot on every small stack: burnt ones, if the board is.
    TryRobot(Robot),
    /// Counts the positions that these moves reach from such a board, itself included.
    CountWithOnly(Vec<Move>),
    /// Looks for short sequences that move few pieces.
    FewPieces,
    /// Looks for moves whose group has this order: the board's own, or `invented` ones.
    MovesOfOrder {
        order: u64,
        invented: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sampling {
    pub count: u64,
    pub seed: u64,
}

impl Task {
    pub fn new(board: &Board, kind: TaskKind) -> Self {
        Self {
            puzzle: board.puzzle().to_string(),
            pieces: board.pieces().into(),
            goal: board.goal().clone(),
            only: board.only().into(),
            kind,
        }
    }

    /// Solves a board in the solver's usual time.
    pub fn solve(board: &Board, solver: Solver) -> Self {
        Self::new(board, TaskKind::Solve { solver, seconds: solver.usual_seconds() })
    }

    /// Takes the census of a board's pieces, with the usual number of examples.
    pub fn census(like: &Board, seed: u64) -> Self {
        Self::new(&like.at_goal(), TaskKind::Census { seed, examples: Census::USUAL_EXAMPLES })
    }

    /// The task of trying a robot. Its board only says what kind of pancakes to try, so every trial
    /// of a robot is the same task.
    pub fn try_robot(robot: &Robot, is_burnt: bool) -> Self {
        let puzzle = Puzzle::pancakes(is_burnt).to_string();
        let kind = TaskKind::TryRobot(robot.clone());
        Self { puzzle, pieces: vec![1], goal: Goal::Ascending, only: Vec::new(), kind }
    }

    pub(crate) fn board(&self) -> Option<Board> {
        let board = Board::new(self.puzzle.parse().ok()?, self.pieces.clone(), self.goal.clone());
        board.and_then(|board| board.restricted_to(&self.only)).ok()
    }
}
