use permuzzle_engine::{Board, Solver};
use permuzzle_solver::{Task, TaskKind};
use yew::prelude::*;

use crate::hooks::{SolverTask, Start, use_solver_task};

const SECONDS: f64 = 10.0;

/// Solves a board, if there is one.
#[hook]
pub fn use_solution(board: Option<Board>, solver: Solver) -> SolverTask {
    let kind = TaskKind::Solve { solver, seconds: SECONDS };
    use_solver_task(board.map(|board| Task::new(&board, kind)), Start::AtOnce)
}
