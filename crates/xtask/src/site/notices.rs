//! The licences of the libraries that go into the site's wasm or the command line, at the lockfile's versions.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use anyhow::{Context, Result};
use cargo_metadata::Package;
use spdx::{Expression, ParseMode};
use xshell::{Shell, cmd};

use crate::workspace::Workspace;

const INTRODUCTION: &str = "\
Third-party notices for Permuzzle

Permuzzle is built from the libraries below. Their licence texts follow
the list, each under the names of the libraries that it applies to.

The Rust standard library: MIT OR Apache-2.0
    The Rust Project Contributors
    https://github.com/rust-lang/rust
";

/// How the name of a file or folder of licences begins.
const LICENCE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "UNLICENSE", "COPY", "NOTICE"];

/// The notices of some packages, given as Cargo's options, as they are built for a target.
pub fn text(workspace: &Workspace, packages: &[&str], target: &str) -> Result<String> {
    let mut notices = String::from(INTRODUCTION);
    let mut users_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for text in standard_texts("MIT OR Apache-2.0")? {
        users_by_text.entry(text).or_default().insert("The Rust standard library".into());
    }
    for library in libraries(workspace, packages, target)? {
        let name = format!("{} {}", library.name, library.version);
        let licence = library.license.as_ref().with_context(|| format!("{name} has no licence"))?;
        notices += &format!("{name}: {licence}\n");
        for line in library.authors.iter().chain(&library.repository) {
            notices += &format!("    {line}\n");
        }
        let folder = library.manifest_path.parent().context("a manifest has no folder")?;
        let mut texts = licence_files(&workspace.shell, folder.as_ref())?;
        if texts.is_empty() {
            texts = standard_texts(licence)?;
        }
        for text in texts {
            users_by_text.entry(text).or_default().insert(name.clone());
        }
    }
    let rule = "=".repeat(80);
    for (text, users) in users_by_text {
        notices += &format!("\n{rule}\n{}\n{rule}\n\n{text}\n", Vec::from_iter(users).join("\n"));
    }
    Ok(notices)
}

/// The libraries that are linked, by `cargo tree`. The metadata mixes in the whole workspace's
/// features.
fn libraries(workspace: &Workspace, packages: &[&str], target: &str) -> Result<Vec<Package>> {
    let tree = cmd!(workspace.shell, "cargo tree {packages...}")
        .args(["--all-features", "--target", target, "--edges", "normal,no-proc-macro"])
        .args(["--prefix", "none", "--no-dedupe"])
        .read()?;
    let linked = BTreeSet::from_iter(tree.lines());
    let mut packages = workspace.packages_for(target)?;
    // Our own crates are followed by their paths, and so do not match.
    packages.retain(|package| linked.contains(&*format!("{} v{}", package.name, package.version)));
    Ok(packages)
}

fn licence_files(shell: &Shell, folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for path in shell.read_dir(folder)? {
        let name = path.file_name().unwrap_or_default().display().to_string().to_uppercase();
        if LICENCE_NAMES.iter().any(|start| name.starts_with(start)) {
            for file in if path.is_dir() { shell.read_dir(path)? } else { vec![path] } {
                texts.push(shell.read_file(file)?.trim().replace('\r', ""));
            }
        }
    }
    Ok(texts)
}

/// The standard texts of some licences, for a library that is published without its own.
fn standard_texts(licence: &str) -> Result<Vec<String>> {
    let expression = Expression::parse_mode(licence, ParseMode::LAX)?;
    let texts =
        expression.requirements().map(|term| Some(term.req.license.id()?.text().trim().into()));
    texts.collect::<Option<_>>().with_context(|| format!("{licence} has no standard text"))
}
