//! Each kind of task behind one interface.

use permuzzle_engine::{
    Generator, Job, Tables, Unsolved,
    maths::{BreadthFirstSearch, Census, ParityCheck},
    quests::{self, FewPieces, Quest},
};
use permuzzle_robot::Trial;

use crate::{Failure, Finding, Sampling, Task, TaskKind, only_search::OnlySearch};

pub(crate) enum RunningTask {
    Solve { job: Box<Job>, seconds: f64 },
    Census(Box<Census>),
    BreadthFirstSearch(Box<BreadthFirstSearch>),
    Parity(ParityCheck),
    Generate(Box<Generator>),
    Only(OnlySearch),
    Trial(Trial),
    FewPieces(Quest<Vec<FewPieces>>),
    MovesOfOrder(Quest<Vec<String>>),
}

impl RunningTask {
    /// Sets a task up. One that needs no work, or that is refused, gives its finding as the error.
    pub(crate) fn begin(task: &Task) -> Result<Self, Finding> {
        let invalid = || Finding::Failure(Failure::InvalidBoard);
        let board = task.board().ok_or_else(invalid)?;
        let items = board.pieces().len();
        Ok(match task.kind.clone() {
            TaskKind::Solve { solver, seconds } => {
                let job = Job::new(&board, solver, seconds)
                    .map_err(|_| Finding::Unsolved(Unsolved::Impossible))?;
                Self::Solve { job: job.into(), seconds }
            }
            TaskKind::Census { seed, examples } => {
                let census = Census::new(&board, seed).map(|it| it.with_examples(examples));
                Self::Census(census.map_err(|refusal| Finding::Failure(refusal.into()))?.into())
            }
            TaskKind::BreadthFirstSearch { two_sided, megabytes } => {
                let bytes = (megabytes as usize).saturating_mul(1 << 20);
                let search = BreadthFirstSearch::new(&board, two_sided, bytes)
                    .ok_or(Finding::Failure(Failure::NoMemoryForSearch))?;
                Self::BreadthFirstSearch(search.into())
            }
            TaskKind::Generate { constraint, count, seed } => {
                Self::Generate(Generator::new(&board, constraint, count.into(), seed).into())
            }
            TaskKind::ParityCheck { sampling: Some(Sampling { count, seed }) } => {
                Self::Parity(ParityCheck::sampled(items, count, seed))
            }
            TaskKind::ParityCheck { sampling: None } => Self::Parity(ParityCheck::all(items)),
            TaskKind::SolveWithOnly(moves) => Self::Only(OnlySearch::new(board, moves)),
            TaskKind::CountWithOnly(moves) => Self::Only(OnlySearch::counting(board, moves)),
            TaskKind::TryRobot(robot) => Self::Trial(Trial::new(robot, board.puzzle().is_burnt())),
            TaskKind::FewPieces => Self::FewPieces(quests::few_pieces(&board).ok_or_else(invalid)?),
            TaskKind::MovesOfOrder { order, invented } => Self::MovesOfOrder(
                quests::moves_of_order(&board, order, invented).ok_or_else(invalid)?,
            ),
        })
    }

    /// Works until `clock`, the task's own seconds, passes `pause`. Returns whether it is finished.
    pub(crate) fn advance(
        &mut self,
        tables: &mut Tables,
        clock: &mut dyn FnMut() -> f64,
        pause: f64,
    ) -> bool {
        loop {
            let is_finished = match self {
                Self::Solve { job, .. } => return job.advance(tables, clock, pause),
                Self::Census(census) => census.advance(),
                Self::BreadthFirstSearch(search) => search.advance(),
                Self::Parity(check) => check.advance(),
                Self::Only(search) => search.advance(),
                Self::Trial(trial) => trial.advance(),
                Self::FewPieces(quest) => quest.advance(),
                Self::MovesOfOrder(quest) => quest.advance(),
                Self::Generate(generator) => {
                    generator.advance(tables, clock) || clock() >= Generator::USUAL_SECONDS
                }
            };
            if is_finished || clock() >= pause {
                return is_finished;
            }
        }
    }

    /// The share that is done after `spent` seconds.
    pub(crate) fn share_done(&self, spent: f64) -> f64 {
        match self {
            Self::Solve { seconds, .. } => spent / seconds,
            Self::Census(census) => census.share_done(),
            Self::BreadthFirstSearch(search) => search.share_done(),
            Self::Parity(check) => check.share_done(),
            Self::Only(search) => search.share_done(),
            Self::Trial(trial) => trial.share_done(),
            Self::Generate(_) => spent / Generator::USUAL_SECONDS,
            // Neither knows how long it will take, but that is seldom more than a second or two.
            Self::FewPieces(_) | Self::MovesOfOrder(_) => spent / (spent + 1.0),
        }
    }

    pub(crate) fn finding(&self, spent: f64, is_last: bool) -> Finding {
        match self {
            Self::Solve { job, .. } => match job.unsolved() {
                Some(why) => Finding::Unsolved(why),
                None if is_last => {
                    Finding::Solution { solution: job.solution(), millis: 1000.0 * spent }
                }
                None => Finding::Bounds(job.progress()),
            },
            Self::Census(census) => Finding::Census(census.levels().into()),
            Self::BreadthFirstSearch(search) => {
                Finding::BreadthFirstSearch(search.report().clone())
            }
            Self::Parity(check) => Finding::Parity(check.tally()),
            Self::Generate(generator) => Finding::Generated(generator.generated()),
            Self::Only(search) => search.finding(),
            Self::Trial(trial) => Finding::Trial(trial.result().clone()),
            Self::FewPieces(quest) => {
                Finding::FewPieces(quest.result().cloned().unwrap_or_default())
            }
            Self::MovesOfOrder(quest) => {
                Finding::MovesOfOrder(quest.result().cloned().unwrap_or_default())
            }
        }
    }
}
