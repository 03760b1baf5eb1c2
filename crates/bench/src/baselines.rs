//! Other people's solvers, run natively on the same cases.

use std::{env, fs, path::PathBuf, process::Command, time::Instant};

use anyhow::{Context, Result};
use permuzzle_engine::{Goal, Piece, Solver, notation::write_list};

use crate::{runners::output_of, suites::Suite, table::row};

pub fn report(suite: &Suite) -> Result<()> {
    let all_are = |id: &str, size: usize| {
        let mut boards = suite.cases.iter().map(|case| &case.board);
        boards.all(|board| {
            board.puzzle().to_string() == id
                && board.pieces().len() == size
                && *board.goal() == Goal::Ascending
        })
    };
    let (name, results) = match suite.solver == Solver::Optimal && !suite.each_cold {
        true if all_are("tiles-4x4", 16) => ("`slidy`, native", slidy(suite)?),
        true if all_are("pancakes", 40) => (
            "`pathfinding`, native",
            suite.cases.iter().map(|case| pathfinding(case.board.pieces())).collect(),
        ),
        _ => return Ok(()),
    };
    let (lengths, millis): (Vec<usize>, Vec<f64>) = results.into_iter().unzip();
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    row(suite, name, &format!("{} | {mean:.2} | {mean:.2}", lengths.len()), &millis, "");
    Ok(())
}

/// `idastar` with the gap heuristic, on a stack of 1 to 40. Returns the length and milliseconds.
fn pathfinding(pieces: &[Piece]) -> (usize, f64) {
    type Stack = [u8; 41];
    let gaps =
        |stack: &Stack| stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) != 1).count();
    let flips = |&stack: &Stack| {
        (2..=40).map(move |count| {
            let mut flipped = stack;
            flipped[..count].reverse();
            (flipped, 1)
        })
    };
    let start: Stack =
        std::array::from_fn(|place| pieces.get(place).map_or(41, |&piece| piece as u8));
    let began = Instant::now();
    let found = pathfinding::prelude::idastar(&start, flips, gaps, |stack| gaps(stack) == 0);
    (found.map_or(0, |(_, length)| length), 1000.0 * began.elapsed().as_secs_f64())
}

const SLIDY_MANIFEST: &str = r#"
[package]
name = "slidy-baseline"
edition = "2024"
[dependencies]
slidy = "=0.4.1"
[profile.release]
codegen-units = 1
lto = true
[workspace]
"#;

/// The program that times `slidy`. Its tables are built within the first board's time, as ours are.
const SLIDY_MAIN: &str = r#"
use slidy::{puzzle::{puzzle::Puzzle, size::Size}, solver::{Solver4x4Stm, solver::Solver}};
fn main() {
    let mut began = std::time::Instant::now();
    let solver = Solver4x4Stm::new();
    for line in std::io::stdin().lines() {
        let pieces = line.unwrap().split(',').map(|tile| tile.parse().unwrap()).collect();
        let puzzle = Puzzle::with_pieces(pieces, Size::new(4, 4).unwrap()).unwrap();
        let length: u64 = solver.solve(&puzzle).unwrap().len_stm();
        println!("[{length}, {}]", 1000.0 * began.elapsed().as_secs_f64());
        began = std::time::Instant::now();
    }
}
"#;

/// Runs `slidy` on a suite. It is under the SSPL, so it is built and run outside the checkout.
fn slidy(suite: &Suite) -> Result<Vec<(usize, f64)>> {
    let folder =
        PathBuf::from(env::var_os("PERMUZZLE_TOOLS").context("run this as `cargo xtask bench`")?)
            .join("slidy-baseline");
    fs::create_dir_all(folder.join("src"))?;
    fs::write(folder.join("Cargo.toml"), SLIDY_MANIFEST)?;
    fs::write(folder.join("src/main.rs"), SLIDY_MAIN)?;
    let boards: String =
        suite.cases.iter().map(|case| write_list(case.board.pieces()) + "\n").collect();
    let printed = output_of(
        Command::new("cargo").args(["run", "--quiet", "--release"]).current_dir(folder),
        &boards,
    )?;
    Ok(printed.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}
