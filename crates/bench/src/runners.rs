//! The same service, given the same tasks, in this process and in Chromium.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use permuzzle_engine::Answer;
use permuzzle_solver::{Reply, Request, Service};
use serde::Deserialize;
use serde_json::json;

use crate::suites::Suite;

#[derive(Default, Deserialize)]
pub struct Run {
    pub answers: Vec<Answer>,
    /// From asking to hearing the answer, with a new worker's start-up.
    pub millis: Vec<f64>,
    /// The size that the worker's memory grew to.
    pub memory_bytes: Option<usize>,
}

pub fn native(suite: &Suite) -> Run {
    let epoch = Instant::now();
    let clock = || epoch.elapsed().as_secs_f64();
    let (mut service, mut run) = (Service::new(clock), Run::default());
    for task in suite.tasks() {
        if suite.each_cold {
            service = Service::new(clock);
        }
        let asked = clock();
        let mut reply = service.receive(Request::Solve(task));
        while service.is_busy() {
            reply = service.work();
        }
        if let Some(Reply::Answer { answer, .. }) = reply {
            run.millis.push(1000.0 * (clock() - asked));
            run.answers.push(answer);
        }
    }
    run
}

pub fn chromium(suite: &Suite) -> Result<Run> {
    let input = json!({ "tasks": suite.tasks(), "eachCold": suite.each_cold });
    Ok(serde_json::from_str(&node("worker.js", &input.to_string())?)?)
}

/// Runs a script in tests/bench, and returns what it prints.
pub fn node(script: &str, input: &str) -> Result<String> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/bench").join(script);
    output_of(Command::new("node").arg(script), input)
}

pub fn output_of(command: &mut Command, input: &str) -> Result<String> {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {command:?}"))?;
    child.stdin.take().context("the pipe was not opened")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}
