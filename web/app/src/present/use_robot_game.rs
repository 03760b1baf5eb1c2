use permuzzle_engine::History;
use permuzzle_lessons::{Challenge, Question};
use permuzzle_robot::{Robot, RobotRun, TrialResult};
use permuzzle_solver::{Finding, Task};
use yew::prelude::*;

use crate::{
    history::with_moves_ahead,
    hooks::{Start, use_solver_task},
    route::RobotRoute,
};

/// A robot's flips, waiting to be stepped: on a stack that it fails on, if there is one. Any other
/// kind of challenge gives `None`.
#[hook]
pub(super) fn use_robot_game(challenge: &Challenge, robot: Option<&Robot>) -> Option<History> {
    let is_burnt = challenge.question == Question::Robot { burnt: true };
    let trial = use_solver_task(robot.map(|robot| Task::try_robot(robot, is_burnt)), Start::AtOnce);
    let stack = match trial.finding.as_deref() {
        Some(Finding::Trial(TrialResult::Fails { stack, .. })) => {
            RobotRoute::stack_of(stack, is_burnt)
        }
        _ => RobotRoute::usual_stack(is_burnt),
    };
    let mut flips = Vec::new();
    if let Some(robot) = robot {
        RobotRun::new(stack.pieces(), is_burnt).finish(robot, |mv| flips.push(mv));
    }
    matches!(challenge.question, Question::Robot { .. }).then(|| with_moves_ahead(&stack, &flips))
}
