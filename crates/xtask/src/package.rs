//! The site as a zip, and the element as an npm tarball, in target/package.

use std::{fs::File, io::Write, path::Path};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use time::OffsetDateTime;
use xshell::cmd;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    site::{ELEMENT, ELEMENT_SOLVER, LICENCES, NOTICES},
    workspace::Workspace,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const TYPES: &str = "permuzzle.d.ts";

/// Packs dist/, as it stands.
pub fn write(workspace: &Workspace) -> Result<()> {
    let folder = workspace.shell.create_dir("target/package")?;
    let date = commit_date(workspace)?;
    let zip = folder.join(format!("permuzzle-site-{VERSION}.zip"));
    write_zip(workspace, &zip, date)?;
    println!("{}", zip.display());
    let tarball = folder.join(format!("permuzzle-{VERSION}.tgz"));
    write_tarball(workspace, &tarball, date)?;
    println!("{}", tarball.display());
    Ok(())
}

/// In UTC, so that the packages do not depend on when or where they are made.
fn commit_date(workspace: &Workspace) -> Result<OffsetDateTime> {
    let log = cmd!(workspace.shell, "git log -1 --no-show-signature --format=%ct");
    let Ok(seconds) = log.ignore_stderr().read() else {
        eprintln!("xtask: there is no commit to date the packages by, so they are dated now");
        return Ok(OffsetDateTime::now_utc());
    };
    Ok(OffsetDateTime::from_unix_timestamp(seconds.parse()?)?)
}

fn write_zip(workspace: &Workspace, path: &Path, date: OffsetDateTime) -> Result<()> {
    let options = SimpleFileOptions::default().last_modified_time(date.try_into()?);
    let mut zip = ZipWriter::new(File::create(path)?);
    for file in workspace.shell.read_dir("dist")? {
        let name = file.file_name().context("a file of the site has no name")?;
        zip.start_file(format!("permuzzle/{}", name.display()), options)?;
        zip.write_all(&workspace.shell.read_binary_file(&file)?)?;
    }
    zip.finish()?;
    Ok(())
}

fn write_tarball(workspace: &Workspace, path: &Path, date: OffsetDateTime) -> Result<()> {
    let shell = &workspace.shell;
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    let mut add = |name: &str, bytes: Vec<u8>| -> Result<()> {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        header.set_mtime(date.unix_timestamp().try_into()?);
        Ok(tar.append_data(&mut header, format!("package/{name}"), &bytes[..])?)
    };
    add("package.json", serde_json::to_vec_pretty(&npm_manifest())?)?;
    add("README.md", shell.read_binary_file("docs/embedding.md")?)?;
    for name in [ELEMENT, ELEMENT_SOLVER, TYPES, NOTICES].into_iter().chain(LICENCES) {
        add(name, shell.read_binary_file(format!("dist/{name}"))?)?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}

fn npm_manifest() -> serde_json::Value {
    json!({
        "name": "permuzzle",
        "version": VERSION,
        "description": "The <permuzzle-board> element: playable permutation puzzles for any page",
        "license": env!("CARGO_PKG_LICENSE"),
        "main": ELEMENT,
        "types": TYPES,
    })
}
