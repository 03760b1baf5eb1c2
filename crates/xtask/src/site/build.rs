//! One build of the site: its profile, the files that it generates for the scripts, and esbuild.

use std::{
    env, fs,
    io::Write,
    num::NonZero,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use xshell::cmd;

use super::names::{NOTICES, OLDEST_BROWSERS};
use crate::{
    tools,
    workspace::{Profile, Workspace},
};

#[derive(Clone)]
pub struct Build {
    pub workspace: Workspace,
    pub profile: Profile,
    /// The folder that a script means by `generated/`.
    pub generated: PathBuf,
    pub has_wasm_opt: bool,
}

impl Build {
    pub fn new(workspace: &Workspace, profile: Profile) -> Result<Self> {
        tools::for_building(workspace)?;
        let is_release = profile == Profile::Release;
        let has_wasm_opt = is_release && tools::has_wasm_opt(workspace);
        let folder = if is_release { "release" } else { "debug" };
        let generated = workspace.shell.create_dir(format!("target/generated/{folder}"))?;
        Ok(Self { workspace: workspace.clone(), profile, generated, has_wasm_opt })
    }

    pub fn write_json(&self, name: &str, value: &Value) -> Result<()> {
        Ok(self.workspace.shell.write_file(self.generated.join(name), value.to_string())?)
    }

    /// Copies the generated files to where the type checker and the journeys look for them.
    pub fn mark_as_latest(&self) -> Result<()> {
        let shell = &self.workspace.shell;
        let latest = shell.create_dir(self.generated.with_file_name("latest"))?;
        let mut files = shell.read_dir(&self.generated)?.into_iter().filter(|path| path.is_file());
        Ok(files.try_for_each(|file| shell.copy_file(file, &latest))?)
    }

    /// Whether a generated file was made after its source, and by this xtask.
    pub fn is_newer(&self, name: &str, source: &Path) -> bool {
        let changed = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
        let this_program = env::current_exe().unwrap_or_default();
        changed(&self.generated.join(name)) > changed(source).max(changed(&this_program))
    }

    /// Bytes as a script holds them: gzipped, in base64.
    pub fn packed(&self, bytes: &[u8]) -> Result<String> {
        let level = if self.profile == Profile::Release { 9 } else { 1 };
        let mut encoder = GzEncoder::new(Vec::new(), Compression::new(level));
        encoder.write_all(bytes)?;
        Ok(BASE64_STANDARD.encode(encoder.finish()?))
    }

    /// The same with Zopfli, for a release. It is about 4% smaller, and far slower.
    pub fn packed_hard(&self, bytes: &[u8]) -> Result<String> {
        if self.profile == Profile::Debug {
            return self.packed(bytes);
        }
        let options = zopfli::Options { iteration_count: NonZero::try_from(2)?, ..<_>::default() };
        let mut gzipped = Vec::new();
        zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
        Ok(BASE64_STANDARD.encode(gzipped))
    }

    /// A classic script that sets no globals.
    pub fn script(&self, entry: &str) -> Result<String> {
        self.esbuild(entry, "--format=iife")
    }

    pub fn es_module(&self, entry: &str) -> Result<String> {
        self.esbuild(entry, "--format=esm")
    }

    pub fn styles(&self, entry: &str) -> Result<String> {
        self.esbuild(entry, "--external:icon.svg")
    }

    fn esbuild(&self, entry: &str, option: &str) -> Result<String> {
        let targets =
            OLDEST_BROWSERS.map(|(name, version)| name.to_lowercase() + version).join(",");
        let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
        let banner = format!("/*! Permuzzle {version} | {licence} | see also {NOTICES} */");
        let generated = &self.generated;
        let minify = (self.profile == Profile::Release).then_some("--minify");
        // wasm-bindgen repeats a key in its table of imports, which does no harm.
        // On Windows, npm's esbuild is found only by its full path.
        let program = self.workspace.which("esbuild").context("esbuild has gone")?;
        let esbuild = cmd!(
            self.workspace.shell,
            "{program} {entry} --bundle {option} {minify...} --target={targets} --banner:js={banner}
                --alias:generated={generated} --alias:script=./web/script --log-level=warning
                --log-override:duplicate-object-key=silent"
        );
        Ok(esbuild.read()? + "\n")
    }
}
