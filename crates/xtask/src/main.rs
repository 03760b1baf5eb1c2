//! `cargo xtask`: everything that needs more than Cargo.

mod fuzz;
mod locales;
mod package;
mod site;
mod tools;
mod weight;
mod workspace;

use std::{
    env,
    path::PathBuf,
    process::{self, ExitCode},
};

use anyhow::{Result, ensure};
use clap::Parser;
use xshell::{Shell, cmd};

use crate::{
    weight::Weights,
    workspace::{Profile, WASM_PACKAGES, WASM_TARGET, Workspace},
};

/// Builds, serves, tests and measures Permuzzle, and installs the tools to do it.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Serve a development build at http://127.0.0.1:8080, and rebuild it on each change
    Serve {
        /// Options for `trunk serve`, such as --port 8000 or --release
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Write the site to dist/, and weigh it
    Dist,
    /// Write the site's zip and the npm tarball to target/package/
    Package,
    /// Run every check: format, lints, Rust tests, browser tests
    Test {
        /// Also play and solve each toy in Firefox and WebKitGTK
        #[arg(long)]
        all_browsers: bool,
    },
    /// List each language's missing, unused and mismatched messages
    Locales {
        /// Print the pseudo-locale's catalogue instead
        #[arg(long)]
        pseudo: bool,
    },
    /// Fuzz each parser, or those named
    Fuzz {
        /// How long to give each one
        seconds: u32,
        #[arg(value_parser = fuzz::SEEDS.map(|(target, _)| target))]
        targets: Vec<String>,
    },
    /// Time the solvers natively and in Chromium
    #[command(disable_help_flag = true)]
    Bench {
        /// Case files and options; see `bench --help`
        #[arg(allow_hyphen_values = true)]
        options: Vec<String>,
    },
    /// Print a PATH on which `trunk serve` finds its tools
    Path,
    /// Turn what Trunk built into the site; Trunk runs this after each build
    #[command(hide = true)]
    Bundle {
        #[arg(env = "TRUNK_STAGING_DIR")]
        folder: PathBuf,
        #[arg(env = "TRUNK_PROFILE")]
        profile: Profile,
    },
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    let workspace = &Workspace::find()?;
    match command {
        Command::Serve { options } => serve(workspace, &options),
        Command::Dist => dist(workspace).map(drop),
        Command::Package => {
            dist(workspace)?;
            package::write(workspace)
        }
        Command::Test { all_browsers } => test(workspace, all_browsers),
        Command::Locales { pseudo: false } => locales::check(),
        Command::Locales { pseudo: true } => {
            print!("{}", permuzzle_locales::pseudo_catalogue()?);
            Ok(())
        }
        Command::Fuzz { seconds, targets } => fuzz::run(workspace, seconds, &targets),
        Command::Bench { options } => bench(workspace, &options),
        Command::Path => {
            tools::for_building(workspace)?;
            println!("{}", workspace.shell.var("PATH")?);
            Ok(())
        }
        Command::Bundle { folder, profile } => site::bundle(workspace, &folder, profile),
    }
}

fn serve(workspace: &Workspace, options: &[String]) -> Result<()> {
    tools::for_building(workspace)?;
    // So that dist/ only ever holds a build that is fit to publish.
    workspace.shell.set_var("TRUNK_BUILD_DIST", workspace.target.join("serve"));
    eprintln!("xtask: compiling the app; Trunk prints its address when it is ready");
    Ok(cmd!(workspace.shell, "trunk serve {options...}").run()?)
}

fn dist(workspace: &Workspace) -> Result<Weights> {
    tools::for_building(workspace)?;
    dist_beside(workspace, || Ok(()))
}

/// Builds the site while `other_work` runs, since linking keeps only one core busy, for minutes.
fn dist_beside(workspace: &Workspace, other_work: impl FnOnce() -> Result<()>) -> Result<Weights> {
    tools::install_wasm_opt(workspace);
    let mut trunk =
        process::Command::from(cmd!(workspace.shell, "trunk build --release")).spawn()?;
    let other_result = other_work();
    ensure!(trunk.wait()?.success(), "`trunk build --release` failed");
    other_result?;
    let weights = Weights::of(&workspace.root.join("dist"))?;
    println!("{weights}");
    Ok(weights)
}

fn check_rust(shell: &Shell) -> Result<()> {
    let in_browser = [&WASM_PACKAGES[..], &["--target", WASM_TARGET]].concat();
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo clippy --locked {in_browser...} --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo check --locked -p permuzzle-scene --example no_std --target {WASM_TARGET}")
        .run()?;
    Ok(cmd!(shell, "cargo test --locked").run()?)
}

fn test(workspace: &Workspace, all_browsers: bool) -> Result<()> {
    let shell = &workspace.shell;
    // The browsers come first, since the user may have to install one.
    tools::for_browser_tests(workspace)?;
    if all_browsers {
        tools::for_other_browsers(workspace)?;
    }
    tools::for_building(workspace)?;
    tools::for_linting(workspace)?;

    locales::check()?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    workspace.npm()?.args(["run", "check"]).run()?;
    let weights = dist_beside(workspace, || check_rust(shell))?;
    // The budgets are for an optimised build.
    if tools::find_wasm_opt(workspace).is_ok() {
        weights.check()?;
    }
    package::write(workspace)?;
    let command_line = workspace.target.join("debug/permuzzle");
    workspace.npm()?.arg("test").env("PERMUZZLE_CLI", command_line).run()?;
    if all_browsers {
        workspace.npm()?.args(["run", "other-browsers"]).run()?;
    }
    Ok(())
}

fn bench(workspace: &Workspace, options: &[String]) -> Result<()> {
    tools::for_browser_tests(workspace)?;
    dist(workspace)?;
    cmd!(workspace.shell, "cargo build --release -p permuzzle-cli").run()?;
    // Case files are named from where the user is.
    workspace.shell.change_dir(env::current_dir()?);
    Ok(cmd!(workspace.shell, "cargo run --quiet --release -p permuzzle-bench -- {options...}")
        .run()?)
}
