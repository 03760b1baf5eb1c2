//! The element's uses of the solver: `solve()`, and the `solution` attribute.

use permuzzle_engine::{Answer, Board, Solver, notation::Switches};
use permuzzle_messages::{Language, message, t};
use permuzzle_player::{AuthoredGame, solver::TaskHandle};
use permuzzle_solver::{Finding, Report, Task, TaskKind};
use yew::Callback;

use crate::figure::WantedSolution;

/// Finds the solution that an author asked for, and replies with their game made whole. If that
/// fails the game says why.
pub fn complete(
    game: AuthoredGame,
    wanted: WantedSolution,
    reply: impl Fn(AuthoredGame) + 'static,
    language: &'static Language,
) -> TaskHandle {
    let end = game.record_at(usize::MAX).history;
    let on_report = Callback::from(move |report: Report| {
        let whole = match report.finding {
            _ if !report.is_last => return,
            Finding::Solution { solution, .. } => wanted.add_to(&game, solution, language),
            Finding::Failure(failure) => Err(failure.message()),
            _ => Err(message!(element_no_answer)),
        };
        reply(whole.unwrap_or_else(|why| AuthoredGame {
            remark: Some(message!(player_solver_stopped, why)),
            ..game.clone()
        }));
    });
    TaskHandle::start(Task::solve(end.current(), wanted.solver), &on_report)
}

/// Answers in the form that the command line prints.
pub fn solve(
    board: Board,
    switches: Switches,
    solver: &str,
    seconds: Option<f64>,
    reply: impl Fn(Answer) + 'static,
    language: &'static Language,
) {
    let solver: Solver = match solver.parse() {
        Ok(solver) => solver,
        Err(error) => return reply(Answer::Error { reason: error.message().text(language) }),
    };
    let seconds = seconds.unwrap_or(solver.usual_seconds());
    if !(0.0..f64::INFINITY).contains(&seconds) {
        return reply(Answer::Error { reason: t!(language, element_bad_seconds) });
    }
    let task = Task::new(&board, TaskKind::Solve { solver, seconds });
    let on_report = Callback::from(move |report: Report| {
        if report.is_last {
            reply(answer(&board, switches, solver, report.finding, language));
        }
    });
    TaskHandle::start(task, &on_report).detach();
}

fn answer(
    board: &Board,
    switches: Switches,
    solver: Solver,
    finding: Finding,
    language: &Language,
) -> Answer {
    match finding {
        Finding::Solution { solution, millis } => {
            solution.answer(switches, board, solver, millis, language)
        }
        Finding::Unsolved(why) => why.answer(board, language),
        Finding::Failure(failure) => Answer::Error { reason: failure.message().text(language) },
        _ => Answer::Error { reason: t!(language, element_no_answer) },
    }
}
