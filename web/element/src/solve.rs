//! The element's `solve()`, which answers in the form that the command line prints.

use permuzzle_engine::{Answer, Board, Solver, text};
use permuzzle_messages::t;
use permuzzle_player::solver::TaskHandle;
use permuzzle_solver::{Finding, Report, Task, TaskKind};
use yew::Callback;

pub fn solve(board: Board, solver: &str, seconds: Option<f64>, reply: impl Fn(Answer) + 'static) {
    let solver: Solver = match solver.parse() {
        Ok(solver) => solver,
        Err(error) => return reply(Answer::Error { reason: error.message().text() }),
    };
    let seconds = seconds.unwrap_or(solver.usual_seconds());
    if !(0.0..f64::INFINITY).contains(&seconds) {
        return reply(Answer::Error { reason: t!(element_bad_seconds) });
    }
    let task = Task::new(&board, TaskKind::Solve { solver, seconds });
    let on_report = Callback::from(move |report: Report| {
        if report.is_last {
            reply(answer(&board, solver, report.finding));
        }
    });
    TaskHandle::start(task, &on_report).detach();
}

fn answer(board: &Board, solver: Solver, finding: Finding) -> Answer {
    match finding {
        Finding::Solution { solution, millis } => solution.answer(board, solver, millis),
        Finding::Unsolvable => Answer::Unsolvable { reason: text::verdict(board).text() },
        Finding::Failure(failure) => Answer::Error { reason: failure.message().text() },
        _ => Answer::Error { reason: t!(element_no_answer) },
    }
}
