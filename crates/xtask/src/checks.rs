//! `cargo xtask check` and `cargo xtask test`

use std::thread;

use anyhow::Result;
use xshell::cmd;

use crate::{
    locales, package,
    site::{self, Build},
    tools,
    workspace::{Profile, WASM_TARGET, Workspace},
};

/// What can be told without running anything.
pub fn quick(workspace: &Workspace) -> Result<()> {
    tools::for_scripts(workspace)?;
    let build = Build::new(workspace, Profile::Debug)?;
    tools::for_linting(workspace)?;
    check_text(workspace)?;
    side_by_side(
        || lint_rust(workspace),
        // The scripts take their types from a build.
        move || {
            site::write(&build, &build.workspace.target.join("checked-site"))?;
            check_scripts(&build.workspace)
        },
    )
}

pub fn all(workspace: &Workspace, all_browsers: bool) -> Result<()> {
    // The browsers come first, since the user may have to install one.
    tools::for_browser_tests(workspace)?;
    if all_browsers {
        tools::for_other_browsers(workspace)?;
    }
    // xtask's own tests share what was compiled for it, by the Rust that it was started with.
    let as_started = workspace.clone();
    // Keeping what a later compile could use would cost more than it saves.
    workspace.shell.set_var("CARGO_INCREMENTAL", "0");
    let build = Build::new(workspace, Profile::Release)?;
    let has_wasm_opt = build.has_wasm_opt;
    tools::for_linting(workspace)?;
    check_text(workspace)?;
    side_by_side(
        || {
            lint_rust(workspace)?;
            cmd!(as_started.shell, "cargo test --locked --package xtask").run()?;
            Ok(cmd!(workspace.shell, "cargo test --locked").run()?)
        },
        move || {
            site::write(&build, &build.workspace.root.join("dist"))?;
            check_scripts(&build.workspace)?;
            package::write(&build.workspace)
        },
    )?;

    let journeys = workspace.npm()?.arg("test");
    let journeys = journeys.env("PERMUZZLE_CLI", workspace.target.join("debug/permuzzle"));
    // The budgets are for an optimised build.
    journeys.envs((!has_wasm_opt).then_some(("PERMUZZLE_UNOPTIMISED", "1"))).run()?;
    if all_browsers {
        workspace.npm()?.args(["run", "other-browsers"]).run()?;
    }
    Ok(())
}

/// Does two jobs at once, since each has steps that keep only one core busy.
fn side_by_side(
    first: impl FnOnce() -> Result<()>,
    second: impl FnOnce() -> Result<()> + Send + 'static,
) -> Result<()> {
    let second = thread::spawn(second);
    first().and(second.join().expect("a check does not panic"))
}

fn check_text(workspace: &Workspace) -> Result<()> {
    locales::check()?;
    Ok(cmd!(workspace.shell, "cargo fmt --all --check").run()?)
}

fn check_scripts(workspace: &Workspace) -> Result<()> {
    Ok(workspace.npm()?.args(["run", "check"]).run()?)
}

/// No code is compiled for the browser alone, so one native pass of clippy sees it all.
fn lint_rust(workspace: &Workspace) -> Result<()> {
    let shell = &workspace.shell;
    cmd!(shell, "cargo clippy --locked --workspace --all-targets --features permuzzle-app/parts")
        .args(["--", "-D", "warnings"])
        .run()?;
    cmd!(shell, "cargo check --locked -p permuzzle-scene --example no_std --target {WASM_TARGET}")
        .run()?;
    Ok(())
}
