//! The programs that each command needs. Each function leaves them on the workspace's PATH.

mod browsers;
mod install;
mod tool;

use std::{env, path::Path};

use anyhow::{Context, Result};
use xshell::cmd;

pub use self::browsers::{for_browser_tests, for_other_browsers, for_scripts};
use self::{
    install::{Source, run_installer},
    tool::Tool,
};
use crate::workspace::{WASM_TARGET, Workspace};

const CONDA_RUST: Source = Source::Conda {
    folder: "rust-1.96.0",
    packages: &["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"],
};

/// Trunk.toml asks for the same versions.
const TRUNK: Tool = Tool {
    program: "trunk",
    versions: ">=0.21.14",
    sources: &[
        Source::Conda { folder: "trunk-0.21.14", packages: &["trunk=0.21.14"] },
        // Its default features are for downloading, which xtask does for it.
        Source::Crate {
            name: "trunk",
            version: "0.21.14",
            options: &["--locked", "--no-default-features"],
        },
    ],
    advice: "run `cargo install --locked trunk`",
};

const ESBUILD: Tool = Tool {
    program: "esbuild",
    versions: ">=0.25",
    sources: &[
        Source::Conda { folder: "esbuild-0.28", packages: &["esbuild=0.28"] },
        Source::Npm { name: "esbuild", version: "0.28" },
    ],
    advice: "install Node.js or micromamba, or get it from https://esbuild.github.io",
};

/// The `wasm-opt` crate is no source: it stopped at 116, which cannot read our wasm.
const WASM_OPT: Tool = Tool {
    program: "wasm-opt",
    versions: ">=121",
    sources: &[
        Source::Conda { folder: "binaryen-121", packages: &["binaryen=121"] },
        Source::Npm { name: "binaryen", version: "121" },
    ],
    advice: "get it from https://github.com/WebAssembly/binaryen/releases",
};

const CARGO_FUZZ: Tool = Tool {
    program: "cargo-fuzz",
    versions: ">=0.13",
    sources: &[Source::Crate { name: "cargo-fuzz", version: "0.13.1", options: &[] }],
    advice: "run `cargo install cargo-fuzz`",
};

/// Rust's wasm target, and esbuild.
pub fn for_building(workspace: &Workspace) -> Result<()> {
    wasm_target(workspace)?;
    ESBUILD.require(workspace)
}

pub fn for_serving(workspace: &Workspace) -> Result<()> {
    // By convention any text turns colour off, but Trunk 0.21 refuses all except true and false.
    if let Some(text) = env::var_os("NO_COLOR") {
        workspace.shell.set_var("NO_COLOR", (!text.is_empty()).to_string());
    }
    TRUNK.require(workspace)
}

/// Finds or installs wasm-opt. The site builds without it, and one line says so.
pub fn has_wasm_opt(workspace: &Workspace) -> bool {
    let warn =
        |why: &_| eprintln!("xtask: building without wasm-opt, so the site is larger ({why})");
    WASM_OPT.require(workspace).inspect_err(warn).is_ok()
}

pub fn for_linting(workspace: &Workspace) -> Result<()> {
    let shell = &workspace.shell;
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").ignore_stderr().read().is_err() {
            run_installer(cmd!(shell, "rustup component add {component}"), 5)
                .with_context(|| format!("Rust lacks {component}"))?;
        }
    }
    Ok(())
}

pub fn for_fuzzing(workspace: &Workspace) -> Result<()> {
    CARGO_FUZZ.require(workspace)
}

/// Installs the wasm target if it is missing. micromamba comes before rustup, since those who have
/// it often cannot reach rustup's servers.
fn wasm_target(workspace: &Workspace) -> Result<()> {
    let shell = &workspace.shell;
    let libraries = cmd!(shell, "rustc --print target-libdir --target {WASM_TARGET}").read()?;
    if Path::new(&libraries).is_dir() {
        return Ok(());
    }
    if CONDA_RUST.use_if_cached(workspace)? || CONDA_RUST.install(workspace)? {
        return Ok(());
    }
    run_installer(cmd!(shell, "rustup target add {WASM_TARGET}"), 5)
        .with_context(|| format!("Rust lacks a target; run `rustup target add {WASM_TARGET}`"))
}
