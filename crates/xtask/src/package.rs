//! The site as a zip, the element and the engine as an npm tarball, and the command line, in target/package.

use std::{fs::File, io::Write, path::Path};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use serde_json::Value;
use time::OffsetDateTime;
use xshell::cmd;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    site::{
        names::{ELEMENT, ELEMENT_SOLVER, ENGINE, LICENCES, NOTICES, is_fetched_by_element},
        notices,
    },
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

/// Builds the command line for a target, and zips it with its manual and its licences.
pub fn write_command_line(workspace: &Workspace, target: &str) -> Result<()> {
    const PACKAGE: &str = "--package=permuzzle-cli";
    let shell = &workspace.shell;
    cmd!(shell, "cargo build --locked --release {PACKAGE} --target {target}").run()?;
    let program = if target.contains("windows") { "permuzzle.exe" } else { "permuzzle" };
    let path =
        shell.create_dir("target/package")?.join(format!("permuzzle-{VERSION}-{target}.zip"));
    let options =
        SimpleFileOptions::default().last_modified_time(commit_date(workspace)?.try_into()?);
    let mut zip = ZipWriter::new(File::create(&path)?);
    zip.start_file(program, options.unix_permissions(0o755))?;
    zip.write_all(
        &shell.read_binary_file(workspace.target.join(target).join("release").join(program))?,
    )?;
    for file in LICENCES.into_iter().chain(["docs/command-line.md"]) {
        zip.start_file(file.trim_start_matches("docs/"), options)?;
        zip.write_all(&shell.read_binary_file(file)?)?;
    }
    zip.start_file(NOTICES, options)?;
    zip.write_all(notices::text(workspace, &[PACKAGE], target)?.as_bytes())?;
    zip.finish()?;
    println!("{}", path.display());
    Ok(())
}

/// The commit's date in UTC, so that the packages do not depend on when or where they are made.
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
    add("package.json", npm_manifest(&shell.read_file("web/package/package.json")?)?)?;
    add("README.md", shell.read_binary_file("docs/npm.md")?)?;
    for name in ["index.js", "index.d.ts", "engine.d.ts", "custom-elements.json"] {
        add(name, shell.read_binary_file(format!("web/package/{name}"))?)?;
    }
    let solver = Value::from(shell.read_file(format!("dist/{ELEMENT_SOLVER}"))?);
    add("solver-text.js", format!("export default {solver};\n").into())?;
    let mut imports = String::new();
    for path in shell.read_dir("dist")? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_fetched_by_element(&name) {
            add(&name, shell.read_binary_file(&path)?)?;
            imports += &format!("  \"{name}\": () => import(\"./{name}\"),\n");
        }
    }
    add("pack-imports.js", format!("export default {{\n{imports}}};\n").into())?;
    for name in [ELEMENT, ENGINE, TYPES, NOTICES].into_iter().chain(LICENCES) {
        add(name, shell.read_binary_file(format!("dist/{name}"))?)?;
    }
    tar.into_inner()?.finish()?;
    Ok(())
}

fn npm_manifest(text: &str) -> Result<Vec<u8>> {
    let mut manifest: Value = serde_json::from_str(text)?;
    manifest["version"] = VERSION.into();
    manifest["license"] = env!("CARGO_PKG_LICENSE").into();
    Ok(serde_json::to_vec_pretty(&manifest)?)
}
