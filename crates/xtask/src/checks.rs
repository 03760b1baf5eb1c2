//! `cargo xtask check` and `cargo xtask test`

use std::thread;

use anyhow::Result;
use xshell::cmd;

use crate::{
    locales, package,
    site::{self, Build},
    tools,
    workspace::{Profile, WASM_PACKAGES, WASM_TARGET, Workspace},
};

/// What can be told without running anything. The scripts' types come from the latest build.
pub fn quick(workspace: &Workspace) -> Result<()> {
    tools::for_scripts(workspace)?;
    tools::for_building(workspace)?;
    tools::for_linting(workspace)?;
    check_text(workspace)?;
    lint_rust(workspace)?;
    let is_built = |profile| format!("target/generated/{profile}/kept-files.json");
    if !["release", "debug"].map(is_built).iter().any(|file| workspace.shell.path_exists(file)) {
        site::write(&Build::new(workspace, Profile::Debug)?, &workspace.target.join("site"))?;
    }
    Ok(workspace.npm()?.args(["run", "check"]).run()?)
}

pub fn all(workspace: &Workspace, all_browsers: bool) -> Result<()> {
    // The browsers come first, since the user may have to install one.
    tools::for_browser_tests(workspace)?;
    if all_browsers {
        tools::for_other_browsers(workspace)?;
    }
    // xtask's own tests share what was compiled for it, by the Rust that it was started with.
    cmd!(workspace.shell, "cargo test --locked --package xtask").run()?;
    let build = Build::new(workspace, Profile::Release)?;
    tools::for_linting(workspace)?;
    check_text(workspace)?;

    let has_wasm_opt = build.has_wasm_opt;
    let site = thread::spawn(move || site::write(&build, &build.workspace.root.join("dist")));
    let rust =
        lint_rust(workspace).and_then(|()| Ok(cmd!(workspace.shell, "cargo test --locked").run()?));
    site.join().expect("building the site does not panic")?;
    rust?;

    workspace.npm()?.args(["run", "check"]).run()?;
    package::write(workspace)?;
    let journeys = workspace.npm()?.arg("test");
    let journeys = journeys.env("PERMUZZLE_CLI", workspace.target.join("debug/permuzzle"));
    // The budgets are for an optimised build.
    journeys.envs((!has_wasm_opt).then_some(("PERMUZZLE_UNOPTIMISED", "1"))).run()?;
    if all_browsers {
        workspace.npm()?.args(["run", "other-browsers"]).run()?;
    }
    Ok(())
}

fn check_text(workspace: &Workspace) -> Result<()> {
    locales::check()?;
    Ok(cmd!(workspace.shell, "cargo fmt --all --check").run()?)
}

fn lint_rust(workspace: &Workspace) -> Result<()> {
    let shell = &workspace.shell;
    let in_browser = [&WASM_PACKAGES[..], &["--all-features", "--target", WASM_TARGET]].concat();
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo clippy --locked {in_browser...} --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo check --locked -p permuzzle-scene --example no_std --target {WASM_TARGET}")
        .run()?;
    Ok(())
}
