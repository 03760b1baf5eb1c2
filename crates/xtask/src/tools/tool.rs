//! A program that is used only once its version has been checked.

use anyhow::{Result, anyhow, bail};
use cargo_metadata::semver::{Version, VersionReq};

use super::install::Source;
use crate::workspace::Workspace;

pub struct Tool<'a> {
    pub program: &'a str,
    /// The versions that will do, written as Cargo writes a requirement.
    pub versions: &'a str,
    /// Where it can be installed from, the quickest first.
    pub sources: &'a [Source<'a>],
    /// How to install it by hand.
    pub advice: &'a str,
}

impl Tool<'_> {
    /// Takes it from the PATH, or else from the tool cache.
    pub fn find(&self, workspace: &Workspace) -> Result<()> {
        for source in self.sources {
            if self.check(workspace).is_ok() {
                return Ok(());
            }
            source.use_if_cached(workspace)?;
        }
        self.check(workspace)
    }

    /// Finds it, or installs it from the first source that works.
    pub fn require(&self, workspace: &Workspace) -> Result<()> {
        if self.find(workspace).is_ok() {
            return Ok(());
        }
        for source in self.sources {
            match source.install(workspace) {
                Ok(true) => break,
                Ok(false) => {}
                Err(error) => eprintln!("xtask: {error:#}"),
            }
        }
        self.check(workspace)
    }

    /// Whether the one that is on the PATH will do.
    fn check(&self, workspace: &Workspace) -> Result<()> {
        let Self { program, versions, advice, .. } = self;
        let refusal =
            |state: &str| anyhow!("{program} {state}, and {versions} is needed: {advice}");
        let path = workspace.which(program).ok_or_else(|| refusal("is not installed"))?;
        let printed = workspace.shell.cmd(path).arg("--version").ignore_stderr().read();
        let version = printed.ok().as_deref().and_then(version_in);
        let version = version.ok_or_else(|| refusal("does not give its version"))?;
        if !VersionReq::parse(versions)?.matches(&version) {
            bail!(refusal(&format!("is version {version}")));
        }
        Ok(())
    }
}

/// The first word that begins with a number, which may have fewer or more parts than three.
fn version_in(printed: &str) -> Option<Version> {
    printed.split_whitespace().find_map(|word| {
        let parts = word.trim_start_matches('v').split(|c: char| !c.is_ascii_digit());
        let mut numbers = parts.map_while(|part| part.parse().ok());
        Some(Version::new(
            numbers.next()?,
            numbers.next().unwrap_or(0),
            numbers.next().unwrap_or(0),
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_each_program_prints_them() {
        for (printed, version) in [
            ("trunk 0.21.14", "0.21.14"),
            ("wasm-opt version 108", "108.0.0"),
            ("wasm-opt version 123 (version_123)", "123.0.0"),
            ("v20.20.2", "20.20.2"),
            ("Chromium 156.0.8078.159 built on Debian GNU/Linux 12", "156.0.8078"),
            ("Mozilla Firefox 140.5.0esr", "140.5.0"),
        ] {
            assert_eq!(version_in(printed).unwrap().to_string(), version);
        }
        assert_eq!(version_in("no such option"), None);
    }
}
