//! Running programs, with the tools that were installed for us first on the PATH.

use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

pub struct Shell {
    pub root: PathBuf,
    /// Where installed tools live, outside the checkout so that every clone shares them.
    pub cache: PathBuf,
    path: Vec<PathBuf>,
    variables: Vec<(&'static str, OsString)>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        let manifest = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root =
            Path::new(&manifest).ancestors().nth(2).context("the checkout has no root")?.into();
        let user_cache = || {
            let named = env::var_os("XDG_CACHE_HOME").or_else(|| env::var_os("LOCALAPPDATA"));
            Some(
                named
                    .map(PathBuf::from)
                    .or_else(|| Some(env::home_dir()?.join(".cache")))?
                    .join("permuzzle"),
            )
        };
        let cache = env::var_os("PERMUZZLE_TOOLS").map(PathBuf::from).or_else(user_cache);
        let cache =
            cache.context("there is no home folder for tools; set PERMUZZLE_TOOLS to a folder")?;
        let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        Ok(Self { root, variables: vec![("PERMUZZLE_TOOLS", cache.clone().into())], cache, path })
    }

    /// Puts a prefix's programs ahead of all others.
    pub fn prefer(&mut self, prefix: &Path) {
        self.path.insert(0, prefix.join("bin"));
    }

    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.push((name, value.into()));
    }

    pub fn path(&self) -> Result<OsString> {
        Ok(env::join_paths(&self.path)?)
    }

    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, self.path().ok(), &self.root).ok()
    }

    /// What a program prints, if it is there and succeeds.
    pub fn read(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self
            .command(&self.root, program, arguments)
            .ok()?
            .stderr(Stdio::null())
            .output()
            .ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Result<()> {
        self.run_in(&self.root, program, arguments)
    }

    pub fn run_in(&self, folder: &Path, program: &str, arguments: &[&str]) -> Result<()> {
        let line = announce(program, arguments);
        let status = self
            .command(folder, program, arguments)?
            .status()
            .with_context(|| format!("cannot run {program}"))?;
        ensure!(status.success(), "`{line}` failed");
        Ok(())
    }

    /// For installers, which hang rather than fail on a network that drops their requests.
    pub fn run_within(&self, minutes: u64, program: &str, arguments: &[&str]) -> Result<()> {
        let line = announce(program, arguments);
        let mut command = self.command(&self.root, program, arguments)?;
        let mut child = command
            .stdin(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let Some(status) = child.wait_timeout(Duration::from_secs(60 * minutes))? else {
            child.kill()?;
            child.wait()?;
            bail!("`{line}` had not finished after {minutes} minutes");
        };
        ensure!(status.success(), "`{line}` failed");
        Ok(())
    }

    fn command(&self, folder: &Path, program: &str, arguments: &[&str]) -> Result<Command> {
        let mut command = Command::new(
            self.find(program).with_context(|| format!("{program} is not installed"))?,
        );
        command.args(arguments).current_dir(folder).env("PATH", self.path()?);
        // This names the Cargo that started us, which may not be the one with the wasm target.
        command.env_remove("CARGO").envs(self.variables.iter().cloned());
        Ok(command)
    }
}

fn announce(program: &str, arguments: &[&str]) -> String {
    let line = format!("{program} {}", arguments.join(" "));
    eprintln!("xtask: {line}");
    line
}
