use permuzzle_engine::{
    Board,
    maths::{Census, Level},
};
use permuzzle_messages::{Language, t};
use permuzzle_solver::{Finding, Task};
use yew::prelude::*;

use super::parts::TaskControls;
use crate::hooks::{SolverTask, Start, use_solver_task};

pub struct CensusTask {
    task: SolverTask,
    arrangements: u32,
}

/// The census of a board's pieces, if there is a board. One that is not quick waits to be asked for.
#[hook]
pub fn use_census(board: Option<Board>, seed: u64) -> CensusTask {
    let arrangements =
        board.as_ref().and_then(|board| Census::size(board).ok()).unwrap_or(u32::MAX);
    let start = if arrangements > Census::QUICK_SIZE { Start::OnRequest } else { Start::AtOnce };
    let task = use_solver_task(board.map(|board| Task::census(&board, seed)), start);
    CensusTask { task, arrangements }
}

impl CensusTask {
    /// The distances that have been counted so far, from 0.
    pub fn levels(&self) -> &[Level] {
        match self.task.finding.as_deref() {
            Some(Finding::Census(levels)) => levels,
            _ => &[],
        }
    }

    /// The last level, once the census is finished.
    pub fn hardest(&self) -> Option<&Level> {
        self.levels().last().filter(|_| self.task.is_finished())
    }

    pub fn total(&self) -> u64 {
        self.levels().iter().map(|level| u64::from(level.count)).sum()
    }

    pub fn controls(&self, language: &Language) -> Html {
        let start_label = (self.arrangements > Census::QUICK_SIZE)
            .then(|| t!(language, census_start, count = self.arrangements));
        html! { <TaskControls task={self.task.clone()} {start_label} /> }
    }
}
