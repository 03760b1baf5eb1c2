//! Times the solvers natively and in Chromium's worker, and prints a Markdown table.

mod baselines;
mod classroom;
mod runners;
mod suites;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use permuzzle_engine::{History, Progress, Solver};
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
    /// Run only the rows whose names contain this; "page" is the tables of frames,
    /// "article" that of fifty figures, and "classroom" those of the robot and of Results
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut suites = if arguments.files.is_empty() { suites::seeded()? } else { Vec::new() };
    for path in &arguments.files {
        suites.extend(suites::from_file(path, arguments.solver, arguments.seconds)?);
    }
    println!(
        "| Work | Cases | Where | Proved | Mean length | Mean bound | Total | Mean | Median | Slowest | Memory |"
    );
    println!("|---|---|---|---|---|---|---|---|---|---|---|");
    for suite in suites.iter().filter(|suite| suite.name.contains(&arguments.only)) {
        report(suite, "native", &runners::native(suite))?;
        report(suite, "Chromium", &runners::chromium(suite.tasks(), suite.each_cold)?)?;
        if arguments.files.is_empty() || arguments.baselines {
            baselines::report(suite)?;
        }
    }
    if arguments.files.is_empty() && "page".contains(&arguments.only) {
        print!("\n{}", runners::page()?);
        print!("\n{}", runners::frames()?);
    }
    if arguments.files.is_empty() && "article".contains(&arguments.only) {
        print!("\n{}", runners::node("figures.js", "")?);
    }
    if arguments.files.is_empty() && "classroom".contains(&arguments.only) {
        print!("\n{}", classroom::robots()?);
        print!("\n{}", classroom::results()?);
    }
    Ok(())
}

fn report(suite: &Suite, place: &str, run: &Run) -> Result<()> {
    let found: Vec<Progress> = suite
        .cases
        .iter()
        .zip(&run.findings)
        .map(|(case, answer)| checked(case, answer))
        .collect::<Result<_>>()?;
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
    let memory = run.memory_bytes.map(|bytes| format!("{} MB", bytes >> 20));
    row(suite, place, &quality, &run.millis, &memory.unwrap_or_default());
    Ok(())
}

/// A figure means nothing unless the answer behind it is right.
fn checked(case: &suites::Case, answer: &Finding) -> Result<Progress> {
    let Finding::Solution { solution, .. } = answer else {
        anyhow::bail!("{:?}: {answer:?}", case.board)
    };
    let mut history = History::new(case.board.clone());
    history.plan(&Vec::from_iter(solution.moves()))?;
    let progress = solution.progress();
    history.seek(progress.found);
    let brackets_shortest = case
        .shortest
        .is_none_or(|shortest| (progress.at_least..=progress.found).contains(&shortest));
    ensure!(
        history.current().is_solved() && brackets_shortest,
        "wrong answer for {:?}: {solution:?}",
        case.board
    );
    Ok(progress)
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
