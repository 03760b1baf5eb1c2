//! A wasm module, and the classic script that starts it.

use std::{io::Write, num::NonZero};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};
use xshell::cmd;

use super::{folder::SiteFolder, sources::Sources};
use crate::workspace::Workspace;

/// What Rust uses by default, and SIMD. With RUSTFLAGS set, a module does not list them itself.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
    "--enable-simd",
];

pub struct Module {
    /// The name of its Cargo binary, and of its script in web/script.
    name: &'static str,
    /// The JavaScript that wasm-bindgen wrote for it.
    bindings: String,
    wasm: Vec<u8>,
    is_optimised: bool,
}

/// Where a script finds its wasm.
pub enum Wasm<'a> {
    /// In a file of this name, which browsers compile as it arrives, and cache.
    File(&'a str),
    /// Inside the script.
    Inline,
}

impl Module {
    /// Takes what Trunk built out of the site.
    pub fn take(site: &SiteFolder, name: &'static str) -> Result<Self> {
        let bindings = String::from_utf8(site.take(&format!("{name}.js"))?)?;
        Ok(Self {
            name,
            bindings,
            wasm: site.take(&format!("{name}_bg.wasm"))?,
            is_optimised: false,
        })
    }

    /// Runs wasm-opt: for speed on those that search, and for size on the others.
    pub fn optimise(&mut self, workspace: &Workspace) -> Result<()> {
        let shell = &workspace.shell;
        let level =
            if ["solver", "engine", "scanner"].contains(&self.name) { "-O3" } else { "-Oz" };
        let folder = shell.create_temp_dir()?;
        let file = folder.path().join(format!("{}.wasm", self.name));
        shell.write_file(&file, &self.wasm)?;
        cmd!(shell, "wasm-opt {level} {WASM_FEATURES...} {file} --output {file}").run()?;
        self.wasm = shell.read_binary_file(file)?;
        self.is_optimised = true;
        Ok(())
    }

    /// The module as a classic script. `constants` is an object of those that its own script uses.
    pub fn script(&self, sources: &Sources, wasm: Wasm, mut constants: Value) -> Result<String> {
        constants["WASM"] = self.wasm_constant(wasm)?;
        sources.script(constants, &self.parts(sources)?)
    }

    /// The same as an ES module, with its wasm inside.
    pub fn es_module(&self, sources: &Sources) -> Result<String> {
        sources
            .es_module(json!({ "WASM": self.wasm_constant(Wasm::Inline)? }), &self.parts(sources)?)
    }

    fn wasm_constant(&self, wasm: Wasm) -> Result<Value> {
        let gzipped = match wasm {
            Wasm::File(name) => return Ok(json!({ "file": name })),
            // Every reader of an article waits for this one, so it is worth some seconds here.
            Wasm::Inline if self.name == "element" && self.is_optimised => gzip_harder(&self.wasm)?,
            Wasm::Inline => gzip(&self.wasm)?,
        };
        Ok(json!({ "gzipped": BASE64_STANDARD.encode(gzipped) }))
    }

    /// The sources of its script, which end with web/script/NAME.js, after any NAME-*.js there.
    fn parts(&self, sources: &Sources) -> Result<Vec<String>> {
        let mut parts = vec![self.bindings.clone(), sources.read("web/script/load-wasm.js")?];
        if ["app", "element"].contains(&self.name) {
            parts.push(sources.read("web/script/languages.js")?);
            parts.push(sources.read("web/script/page-translation.js")?);
        }
        parts.extend(sources.read_all("web/script", &format!("{}-", self.name))?);
        parts.push(sources.read(&format!("web/script/{}.js", self.name))?);
        Ok(parts)
    }

    /// Writes the wasm, and returns the file's name.
    pub fn write_wasm(&self, site: &SiteFolder) -> Result<String> {
        site.write_hashed(self.name, "wasm", &self.wasm)
    }

    /// Writes the wasm, and a script that fetches it. Returns the script's name.
    pub fn write_with_plain_wasm(
        &self,
        site: &SiteFolder,
        sources: &Sources,
        constants: Value,
    ) -> Result<String> {
        let wasm_name = self.write_wasm(site)?;
        site.write_hashed(self.name, "js", self.script(sources, Wasm::File(&wasm_name), constants)?)
    }
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Gzips with Zopfli, which is about 4% smaller and far slower.
fn gzip_harder(bytes: &[u8]) -> Result<Vec<u8>> {
    let iteration_count = NonZero::try_from(3)?;
    let options = zopfli::Options { iteration_count, ..Default::default() };
    let mut gzipped = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut gzipped)?;
    Ok(gzipped)
}
