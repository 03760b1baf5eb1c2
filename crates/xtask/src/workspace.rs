//! The checkout, and a shell at its root.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use clap::ValueEnum;
use xshell::{Cmd, Shell};

/// Cargo's options for the packages that run in the browser.
pub const WASM_PACKAGES: [&str; 6] = [
    "--package=permuzzle-app",
    "--package=permuzzle-element",
    "--package=permuzzle-library",
    "--package=permuzzle-player",
    "--package=permuzzle-scanner",
    "--package=permuzzle-solver",
];
pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Profile {
    Debug,
    Release,
}

#[derive(Clone)]
pub struct Workspace {
    pub shell: Shell,
    pub root: PathBuf,
    /// Cargo's target folder.
    pub target: PathBuf,
    /// Where installed tools live: outside the checkout, so that every clone shares them.
    pub tool_cache: PathBuf,
}

impl Workspace {
    pub fn find() -> Result<Self> {
        let metadata = MetadataCommand::new().no_deps().exec()?;
        let tool_cache = tool_cache().context("there is no home folder; set PERMUZZLE_TOOLS")?;
        let shell = Shell::new()?;
        shell.change_dir(&metadata.workspace_root);
        shell.set_var("PERMUZZLE_TOOLS", &tool_cache);
        shell.set_var("TRUNK_SKIP_VERSION_CHECK", "true");
        Ok(Self {
            shell,
            root: metadata.workspace_root.into(),
            target: metadata.target_directory.into(),
            tool_cache,
        })
    }

    /// The packages that the lockfile has for a target, whose sources are downloaded if need be.
    pub fn packages_for(&self, target: &str) -> Result<Vec<Package>> {
        let options = ["--all-features", "--filter-platform", target].map(String::from);
        Ok(MetadataCommand::new().other_options(options).verbose(true).exec()?.packages)
    }

    /// Puts a folder of programs ahead of all others.
    pub fn prepend_to_path(&self, folder: &Path) -> Result<()> {
        let rest = self.shell.var_os("PATH").unwrap_or_default();
        let folders = [folder.into()].into_iter().chain(env::split_paths(&rest));
        self.shell.set_var("PATH", env::join_paths(folders)?);
        Ok(())
    }

    pub fn which(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, self.shell.var_os("PATH"), &self.root).ok()
    }

    /// npm, for the package in tests/. It goes by its full path, since on Windows it is npm.cmd.
    pub fn npm(&self) -> Result<Cmd<'_>> {
        let npm = self.which("npm").context("npm is missing; it comes with Node.js")?;
        Ok(self.shell.cmd(npm).args(["--prefix", "tests"]))
    }
}

fn tool_cache() -> Option<PathBuf> {
    if let Some(folder) = env::var_os("PERMUZZLE_TOOLS") {
        return std::path::absolute(folder).ok();
    }
    let named = env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA"));
    let user_cache = named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(user_cache.join("permuzzle"))
}
