//! Whole builds, through what every release has: the command line and the element. So this one can
//! be measured beside another, and with all the threads or workers that it starts.

use std::{path::Path, process::Command};

use anyhow::Result;
use permuzzle_engine::{
    Found, Progress,
    notation::{read_moves, write_list},
};
use serde::Deserialize;
use serde_json::json;

use crate::{
    runners::{node, output_of},
    suites::{Case, Suite},
    table::{Answered, report},
};

/// Times a suite in each checkout, which must have `dist` and `target/release/permuzzle` built.
pub fn compare(suite: &Suite, checkouts: &[(&str, &Path)]) -> Result<()> {
    let batch_size = if suite.each_cold { 1 } else { suite.cases.len() };
    let ways = [("command line", command_line as Way), ("element", element)];
    for (way_name, way) in ways.into_iter().take(if suite.is_native_only { 1 } else { 2 }) {
        let mut answers = Vec::from_iter(checkouts.iter().map(|_| Vec::new()));
        // The builds take turns, so that the machine's noise falls on both.
        for cases in suite.cases.chunks(batch_size) {
            for ((_, checkout), answers) in checkouts.iter().zip(&mut answers) {
                for (case, timed) in cases.iter().zip(way(checkout, suite, cases)?) {
                    answers.push(timed.answered(case)?);
                }
            }
        }
        for ((name, _), answers) in checkouts.iter().zip(answers) {
            report(suite, &format!("{way_name}, {name}"), &answers, None)?;
        }
    }
    Ok(())
}

type Way = fn(&Path, &Suite, &[Case]) -> Result<Vec<Timed>>;

#[derive(Deserialize)]
struct Timed {
    answer: Found,
    millis: f64,
}

impl Timed {
    fn answered(self, case: &Case) -> Result<Answered> {
        let Found { moves, length, lower_bound, .. } = self.answer;
        Ok(Answered {
            moves: read_moves(case.board.puzzle(), &moves.join(" "))?,
            progress: Progress { at_least: lower_bound, found: length },
            millis: self.millis,
        })
    }
}

/// A case's puzzle, position and goal.
fn texts(Case { board, .. }: &Case) -> [String; 3] {
    [board.puzzle().to_string(), write_list(board.pieces()), board.goal().to_string()]
}

fn command_line(checkout: &Path, suite: &Suite, cases: &[Case]) -> Result<Vec<Timed>> {
    let mut command = Command::new(checkout.join("target/release/permuzzle"));
    command.args(["solve", "--batch", "-", "--solver", &suite.solver.to_string()]);
    command.args(["--seconds", &suite.seconds.to_string()]);
    let file = String::from_iter(cases.iter().map(|case| texts(case).join("\t") + "\n"));
    let timed = |line| {
        let answer: Found = serde_json::from_str(line)?;
        Ok(Timed { millis: answer.millis, answer })
    };
    output_of(&mut command, &file)?.lines().map(timed).collect()
}

fn element(checkout: &Path, suite: &Suite, cases: &[Case]) -> Result<Vec<Timed>> {
    let input = json!({
        "dist": checkout.join("dist"),
        "cases": Vec::from_iter(cases.iter().map(texts)),
        "options": { "solver": suite.solver.to_string(), "seconds": suite.seconds },
    });
    Ok(serde_json::from_str(&node("element.js", &input.to_string())?)?)
}
