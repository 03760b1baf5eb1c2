//! `cargo xtask`: everything that needs more than Cargo.

mod bundle;
mod fuzz;
mod install;
mod pack;
mod package;
mod shell;
mod weigh;

use std::{env, process::ExitCode};

use anyhow::{Context, Result, bail};

use crate::shell::Shell;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  serve [OPTION...]     build the app and serve it at http://127.0.0.1:8080; options go to Trunk
  dist                  write the site to dist/, and weigh it
  package               write the site's zip and the element's npm tarball to target/package/
  test                  run every check: format, lints, Rust tests, browser tests
  test --all-browsers   the same, then play and solve each toy in Firefox and WebKitGTK
  fuzz SECONDS [TARGET] fuzz each parser, or those named, for so long
  bench [CASE-FILE...]  time the solvers natively and in Chromium; see `bench --help`
  path                  print a PATH on which `trunk serve` finds its tools";

const WASM: &str = "wasm32-unknown-unknown";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    let mut shell = Shell::new()?;
    match arguments {
        ["serve", options @ ..] => {
            install::web_tools(&mut shell)?;
            shell.run("trunk", &[&["serve", "--offline"], options].concat())
        }
        ["dist"] => {
            install::web_tools(&mut shell)?;
            dist(&shell)
        }
        ["package"] => {
            install::web_tools(&mut shell)?;
            dist(&shell)?;
            package::write(&shell.root)
        }
        ["bundle"] => {
            let site = env::var_os("TRUNK_STAGING_DIR").context("this step is for Trunk to run")?;
            bundle::scripts(&shell.root, site.as_ref())
        }
        ["path"] => {
            install::web_tools(&mut shell)?;
            println!("{}", shell.path()?.display());
            Ok(())
        }
        ["test"] => test(&mut shell),
        ["test", "--all-browsers"] => {
            install::other_browsers(&mut shell)?;
            test(&mut shell)?;
            shell.run("npm", &["--prefix", "tests", "run", "other-browsers"])
        }
        ["fuzz", seconds, targets @ ..] => fuzz::run(&mut shell, seconds, targets),
        ["bench", options @ ..] => bench(&mut shell, options),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot do \"{}\"\n{USAGE}", arguments.join(" ")),
    }
}

fn dist(shell: &Shell) -> Result<()> {
    shell.run("trunk", &["build", "--offline"])?;
    weigh::weigh(&shell.root.join("dist"))
}

fn test(shell: &mut Shell) -> Result<()> {
    install::web_tools(shell)?;
    install::linters(shell)?;
    install::browser_tools(shell)?;
    let cargo = |line: &str| shell.run("cargo", &Vec::from_iter(line.split(' ')));
    cargo("fmt --all --check")?;
    cargo("clippy --locked --workspace --all-targets -- -D warnings")?;
    let in_browser = "-p permuzzle-web -p permuzzle-solver";
    cargo(&format!("clippy --locked --target {WASM} {in_browser} --all-targets -- -D warnings"))?;
    cargo(&format!("check --locked --target {WASM} -p permuzzle-scene --example no_std"))?;
    shell.run("npm", &["--prefix", "tests", "run", "check"])?;
    cargo("test --locked")?;
    dist(shell)?;
    package::write(&shell.root)?;
    shell.run("npm", &["--prefix", "tests", "test"])
}

fn bench(shell: &mut Shell, options: &[&str]) -> Result<()> {
    install::web_tools(shell)?;
    install::browser_tools(shell)?;
    dist(shell)?;
    let cargo = ["run", "--quiet", "--release", "-p", "permuzzle-bench", "--"];
    // Case files are named from where the user is.
    shell.run_in(&env::current_dir()?, "cargo", &[&cargo, options].concat())
}
