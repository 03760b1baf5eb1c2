//! The places that programs are installed from.

use std::{io, path::PathBuf, process::Command, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use xshell::{Cmd, cmd};

use crate::workspace::Workspace;

/// The file that is written last, so that an installation that was interrupted is done again.
const FINISHED: &str = ".installed";

pub enum Source<'a> {
    /// conda-forge, into a folder of the tool cache. It takes seconds, but needs micromamba.
    Conda { folder: &'a str, packages: &'a [&'a str] },
    /// `cargo install`, into the tool cache.
    Crate { name: &'a str, version: &'a str, options: &'a [&'a str] },
    /// npm, into the tool cache, for a program whose makers publish it there.
    Npm { name: &'a str, version: &'a str },
    /// A system package, only where that needs no password: as root, as on a build machine.
    Debian(&'a str),
}

impl Source<'_> {
    /// Puts an earlier installation on the PATH. Returns whether there was one.
    pub fn use_if_cached(&self, workspace: &Workspace) -> Result<bool> {
        match self.folder(workspace).filter(|folder| folder.join(FINISHED).exists()) {
            Some(folder) => {
                let is_npm = matches!(self, Self::Npm { .. });
                let programs = if is_npm { "node_modules/.bin" } else { "bin" };
                workspace.prepend_to_path(&folder.join(programs)).map(|()| true)
            }
            None => Ok(false),
        }
    }

    /// Installs it, and puts it on the PATH. Returns false if this machine cannot use this source.
    pub fn install(&self, workspace: &Workspace) -> Result<bool> {
        let shell = &workspace.shell;
        match *self {
            Self::Conda { packages, .. } if workspace.which("micromamba").is_some() => {
                eprintln!("xtask: waiting for {} to download; this is done once", packages[0]);
                let create = cmd!(shell, "micromamba create --yes --quiet --channel conda-forge");
                self.install_in_cache(workspace, create.args(packages).arg("--prefix"))
            }
            Self::Crate { name, version, options } => {
                eprintln!("xtask: waiting some minutes for {name} to compile; this is done once");
                let install = cmd!(shell, "cargo install {name} --version {version} {options...}");
                // These tools run for a second or two, so they are built for a short wait instead.
                let install = install
                    .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
                    .env("CARGO_PROFILE_RELEASE_LTO", "false")
                    .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
                self.install_in_cache(workspace, install.arg("--root"))
            }
            Self::Npm { name, version } => {
                let Some(npm) = workspace.which("npm") else { return Ok(false) };
                let install = cmd!(shell, "{npm} install --no-audit --no-fund {name}@{version}");
                self.install_in_cache(workspace, install.arg("--prefix"))
            }
            Self::Debian(package) if is_root_on_debian(workspace) => {
                run_installer(cmd!(shell, "apt-get update --quiet"), 5)?;
                let install = cmd!(shell, "apt-get install --yes --quiet --no-install-recommends");
                run_installer(install.arg(package), 15).map(|()| true)
            }
            Self::Conda { .. } | Self::Debian(_) => Ok(false),
        }
    }

    /// Installs into the tool cache. `installer` takes the folder as its last argument.
    fn install_in_cache(&self, workspace: &Workspace, installer: Cmd) -> Result<bool> {
        let folder = self.folder(workspace).context("this source has no folder in the cache")?;
        workspace.shell.create_dir(&workspace.tool_cache)?;
        workspace.shell.remove_path(&folder)?;
        run_installer(installer.arg(&folder), 30)?;
        workspace.shell.write_file(folder.join(FINISHED), "")?;
        self.use_if_cached(workspace)
    }

    fn folder(&self, workspace: &Workspace) -> Option<PathBuf> {
        match self {
            Self::Conda { folder, .. } => Some(workspace.tool_cache.join(folder)),
            Self::Crate { name, version, .. } | Self::Npm { name, version } => {
                Some(workspace.tool_cache.join(format!("{name}-{version}")))
            }
            Self::Debian(_) => None,
        }
    }
}

fn is_root_on_debian(workspace: &Workspace) -> bool {
    workspace.which("apt-get").is_some()
        && cmd!(workspace.shell, "id -u").read().is_ok_and(|user| user == "0")
}

/// Runs an installer with a time limit, since they hang on a network that drops their requests.
pub fn run_installer(installer: Cmd, minutes: u64) -> Result<()> {
    let line = installer.to_string();
    eprintln!("$ {line}");
    // Our own standard output is for results.
    let child = Command::from(installer).stdout(io::stderr()).spawn();
    let mut child = child.with_context(|| format!("cannot run `{line}`"))?;
    let Some(status) = child.wait_timeout(Duration::from_secs(60 * minutes))? else {
        child.kill()?;
        child.wait()?;
        bail!("`{line}` had not finished after {minutes} minutes");
    };
    ensure!(status.success(), "`{line}` failed");
    Ok(())
}
