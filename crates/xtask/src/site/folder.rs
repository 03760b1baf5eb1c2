//! The folder that the site is put together in, and the hashes of its files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

pub struct SiteFolder(PathBuf);

impl SiteFolder {
    pub fn new(path: &Path) -> Self {
        Self(path.into())
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let names = fs::read_dir(&self.0)?.map(|it| Ok(it?.file_name().display().to_string()));
        let mut names: Vec<_> = names.collect::<Result<_>>()?;
        names.sort();
        Ok(names)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.0.join(name)).with_context(|| format!("cannot read the site's {name}"))
    }

    pub fn read_text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8(self.read(name)?)?)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        fs::write(self.0.join(name), bytes).with_context(|| format!("cannot write {name}"))
    }

    /// Names a script for its content, so that no cache can mix two releases. Returns the name.
    pub fn write_hashed(&self, stem: &str, script: impl AsRef<[u8]>) -> Result<String> {
        self.write_hashed_as(stem, "js", script)
    }

    pub fn write_hashed_as(
        &self,
        stem: &str,
        extension: &str,
        bytes: impl AsRef<[u8]>,
    ) -> Result<String> {
        let name = format!("{stem}-{}.{extension}", short_hash(&bytes));
        self.write(&name, bytes)?;
        Ok(name)
    }
}

pub fn short_hash(bytes: impl AsRef<[u8]>) -> String {
    format!("{:.12x}", Sha256::digest(bytes))
}

/// The digest as Subresource Integrity writes it, which is what `fetch` can check.
pub fn integrity(bytes: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}
