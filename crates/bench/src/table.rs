//! Checking answers, and printing a row of the table for them.

use anyhow::{Result, bail, ensure};
use permuzzle_engine::{History, Move, Progress};
use permuzzle_solver::Finding;

use crate::{
    runners::Run,
    suites::{self, Suite},
};

/// What a solver said about a case, and how long it took.
pub struct Answered {
    pub moves: Vec<Move>,
    pub progress: Progress,
    pub millis: f64,
}

pub fn report_run(suite: &Suite, place: &str, run: &Run) -> Result<()> {
    let answered = |(finding, &millis): (&Finding, &f64)| {
        let Finding::Solution { solution, .. } = finding else { bail!("{place}: {finding:?}") };
        Ok(Answered { moves: solution.moves().collect(), progress: solution.progress(), millis })
    };
    let answers: Vec<_> =
        run.findings.iter().zip(&run.millis).map(answered).collect::<Result<_>>()?;
    report(suite, place, &answers, run.memory_bytes)
}

pub fn report(
    suite: &Suite,
    place: &str,
    answers: &[Answered],
    memory_bytes: Option<usize>,
) -> Result<()> {
    ensure!(answers.len() == suite.cases.len(), "{place} left cases unanswered");
    suite.cases.iter().zip(answers).try_for_each(|(case, answer)| check(case, answer))?;
    let found = Vec::from_iter(answers.iter().map(|answer| answer.progress));
    let mean = |of: fn(&Progress) -> usize| {
        found.iter().map(of).sum::<usize>() as f64 / found.len() as f64
    };
    let proved = found.iter().filter(|found| found.is_exact()).count();
    let shortest: Option<usize> = suite.cases.iter().map(|case| case.shortest).sum();
    let length = mean(|progress| progress.found);
    let excess = shortest
        .map(|sum| format!(" ({:.3} of shortest)", length * found.len() as f64 / sum as f64));
    let quality = format!(
        "{proved} | {length:.2}{} | {:.2}",
        excess.unwrap_or_default(),
        mean(|progress| progress.at_least)
    );
    let memory = memory_bytes.map(|bytes| format!("{} MB", bytes >> 20));
    let millis = Vec::from_iter(answers.iter().map(|answer| answer.millis));
    row(suite, place, &quality, &millis, &memory.unwrap_or_default());
    Ok(())
}

/// Replays an answer and checks its bounds, since a time for a wrong answer means nothing.
fn check(case: &suites::Case, Answered { moves, progress, .. }: &Answered) -> Result<()> {
    let mut history = History::new(case.board.clone());
    history.plan(moves)?;
    history.seek(progress.found);
    let brackets_shortest = case
        .shortest
        .is_none_or(|shortest| (progress.at_least..=progress.found).contains(&shortest));
    ensure!(
        history.current().is_solved() && brackets_shortest,
        "wrong answer for {:?}: {moves:?}, {progress:?}",
        case.board
    );
    Ok(())
}

pub fn row(suite: &Suite, place: &str, quality: &str, millis: &[f64], memory: &str) {
    let mut sorted = millis.to_vec();
    sorted.sort_by(f64::total_cmp);
    let count = sorted.len();
    let total = sorted.iter().sum::<f64>();
    let median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2.0;
    let times =
        [total, total / count as f64, median, sorted[count - 1]].map(|millis| match millis {
            1000.0.. => format!("{:.2} s", millis / 1000.0),
            20.0.. => format!("{millis:.0} ms"),
            _ => format!("{millis:.1} ms"),
        });
    println!(
        "| {} | {count} | {place} | {quality} | {} | {memory} |",
        suite.name,
        times.join(" | ")
    );
}
