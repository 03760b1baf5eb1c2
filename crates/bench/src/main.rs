//! Times the solvers natively and in Chromium's worker, and prints a Markdown table.

mod baselines;
mod builds;
mod classroom;
mod runners;
mod suites;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Parser;
use permuzzle_engine::{History, Move, Progress, Solver};
use permuzzle_solver::Finding;

use crate::{runners::Run, suites::Suite};

#[derive(Parser)]
#[command(name = "cargo xtask bench", bin_name = "cargo xtask bench")]
struct Arguments {
    /// Case files (puzzle, position, goal, shortest length if known) in place of the seeded cases
    files: Vec<PathBuf>,
    /// The solver for case files
    #[arg(long, default_value_t = Solver::Optimal)]
    solver: Solver,
    /// The time allowed for each case in a file [default: the solver's usual]
    #[arg(long)]
    seconds: Option<f64>,
    /// Run the baselines on case files too; `slidy` takes hours on the hardest boards
    #[arg(long)]
    baselines: bool,
    /// Time the hard proofs, or the case files, beside another checkout, which must have its
    /// `dist` and its release command line built
    #[arg(long, value_name = "FOLDER")]
    beside: Option<PathBuf>,
    /// Run only the rows whose names contain this; "page" is the tables of frames and loading,
    /// "article" that of fifty figures, and "classroom" those of the robot and of Results
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut suites = match (arguments.files.is_empty(), &arguments.beside) {
        (true, None) => suites::seeded()?,
        (true, Some(_)) => suites::hard_proofs()?,
        (false, _) => Vec::new(),
    };
    let is_usual_run = arguments.files.is_empty() && arguments.beside.is_none();
    for path in &arguments.files {
        suites.extend(suites::from_file(path, arguments.solver, arguments.seconds)?);
    }
    println!(
        "| Work | Cases | Where | Proved | Mean length | Mean bound | Total | Mean | Median | Slowest | Memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    for suite in suites.iter().filter(|suite| suite.name.contains(&arguments.only)) {
        if let Some(other) = &arguments.beside {
            let this = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
            builds::compare(
                suite,
                &[("this build", &this), ("the other", &other.canonicalize()?)],
            )?;
        } else {
            report_run(suite, "native", &runners::native(suite))?;
            report_run(suite, "Chromium", &runners::chromium(suite.tasks(), suite.each_cold)?)?;
        }
        if is_usual_run || arguments.baselines {
            baselines::report(suite)?;
        }
    }
    if is_usual_run && "page".contains(&arguments.only) {
        print!("\n{}", runners::page()?);
        print!("\n{}", runners::node("frames.js", "")?);
        print!("\n{}", runners::node("load.js", "")?);
    }
    if is_usual_run && "article".contains(&arguments.only) {
        print!("\n{}", runners::node("figures.js", "")?);
    }
    if is_usual_run && "classroom".contains(&arguments.only) {
        print!("\n{}", classroom::robots()?);
        print!("\n{}", classroom::results()?);
    }
    Ok(())
}

/// What a solver said about a case, and how long it took.
struct Answered {
    moves: Vec<Move>,
    progress: Progress,
    millis: f64,
}

fn report_run(suite: &Suite, place: &str, run: &Run) -> Result<()> {
    let answered = |(finding, &millis): (&Finding, &f64)| {
        let Finding::Solution { solution, .. } = finding else { bail!("{place}: {finding:?}") };
        Ok(Answered { moves: solution.moves().collect(), progress: solution.progress(), millis })
    };
    let answers: Vec<_> =
        run.findings.iter().zip(&run.millis).map(answered).collect::<Result<_>>()?;
    report(suite, place, &answers, run.memory_bytes)
}

fn report(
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

fn row(suite: &Suite, place: &str, quality: &str, millis: &[f64], memory: &str) {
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
