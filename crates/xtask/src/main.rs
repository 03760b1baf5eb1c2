//! `cargo xtask`: everything that needs more than Cargo.

mod checks;
mod fuzz;
mod locales;
mod package;
mod site;
mod tools;
mod workspace;

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use clap::Parser;
use xshell::cmd;

use crate::{
    site::Build,
    workspace::{Profile, Workspace},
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
    /// Write the site to dist/
    Dist,
    /// Write the site's zip and the npm tarball to target/package/
    Package,
    /// Write a zip of the command line to target/package/
    PackageCli {
        /// Rust's name for the system, such as x86_64-pc-windows-msvc
        target: String,
    },
    /// Run the quick checks: messages, format, lints and types
    Check,
    /// Run every check: format, lints, Rust tests, browser tests
    Test {
        /// Also play and solve each toy in Firefox and WebKitGTK
        #[arg(long)]
        all_browsers: bool,
    },
    /// List each language's missing, unused and mismatched messages
    Locales,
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
    /// Print a PATH that has Trunk, and a Rust with the wasm target
    Path,
    /// Build the site in Trunk's folder; Trunk runs this after each change
    #[command(hide = true)]
    ForTrunk {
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
        Command::Dist => dist(workspace),
        Command::Package => {
            dist(workspace)?;
            package::write(workspace)
        }
        Command::PackageCli { target } => package::write_command_line(workspace, &target),
        Command::Check => checks::quick(workspace),
        Command::Test { all_browsers } => checks::all(workspace, all_browsers),
        Command::Locales => locales::check(),
        Command::Fuzz { seconds, targets } => fuzz::run(workspace, seconds, &targets),
        Command::Bench { options } => bench(workspace, &options),
        Command::Path => {
            tools::for_building(workspace)?;
            tools::for_serving(workspace)?;
            println!("{}", workspace.shell.var("PATH")?);
            Ok(())
        }
        Command::ForTrunk { folder, profile } => for_trunk(workspace, &folder, profile),
    }
}

fn serve(workspace: &Workspace, options: &[String]) -> Result<()> {
    // Trunk's hook finds these tools again. Another Rust on its PATH would compile xtask twice.
    tools::for_building(&workspace.clone())?;
    tools::for_serving(workspace)?;
    // So that dist/ only ever holds a build that is fit to publish.
    workspace.shell.set_var("TRUNK_BUILD_DIST", workspace.target.join("site"));
    eprintln!("xtask: compiling the app; Trunk prints its address when it is ready");
    Ok(cmd!(workspace.shell, "trunk serve {options...}").run()?)
}

fn dist(workspace: &Workspace) -> Result<()> {
    let folder = workspace.root.join("dist");
    site::write(&Build::new(workspace, Profile::Release)?, &folder)?;
    println!("{}", folder.display());
    Ok(())
}

/// Writes the site into Trunk's folder. Trunk's own page holds only its script that reloads.
fn for_trunk(workspace: &Workspace, folder: &Path, profile: Profile) -> Result<()> {
    let (shell, page) = (&workspace.shell, folder.join("index.html"));
    let reloader = shell.read_file(&page)?;
    site::write(&Build::new(workspace, profile)?, folder)?;
    if let (Some(start), Some(end)) = (reloader.find("<script"), reloader.rfind("</body>")) {
        let with_reloader = format!("{}</body>", &reloader[start..end]);
        shell.write_file(&page, shell.read_file(&page)?.replace("</body>", &with_reloader))?;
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
