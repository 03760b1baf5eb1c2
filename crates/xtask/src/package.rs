//! The site as a zip, and the element as an npm tarball, in target/package.

use std::{
    fs::{self, File},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];
const ELEMENT: [&str; 3] = ["permuzzle.js", "permuzzle-solver.js", "permuzzle.d.ts"];

/// Each file's name in an archive, and its bytes.
type Files = Vec<(String, Vec<u8>)>;

pub fn write(root: &Path) -> Result<()> {
    let (site, folder) = (root.join("dist"), root.join("target/package"));
    fs::create_dir_all(&folder)?;
    let mut names: Vec<String> = Vec::new();
    for entry in fs::read_dir(&site)? {
        names.push(entry?.file_name().to_string_lossy().into());
    }
    names.sort();
    let licences = read(root, &LICENCES)?;

    let path = folder.join(format!("permuzzle-site-{VERSION}.zip"));
    let mut zip = ZipWriter::new(File::create(&path)?);
    for (name, bytes) in [read(&site, &names)?, licences.clone()].concat() {
        zip.start_file(format!("permuzzle/{name}"), SimpleFileOptions::default())?;
        zip.write_all(&bytes)?;
    }
    zip.finish()?;
    println!("{}", path.display());

    let path = folder.join(format!("permuzzle-{VERSION}.tgz"));
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    let about = vec![
        ("package.json".into(), serde_json::to_vec_pretty(&manifest())?),
        ("README.md".into(), fs::read(root.join("docs/embedding.md"))?),
    ];
    for (name, bytes) in [about, read(&site, &ELEMENT)?, licences].concat() {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        tar.append_data(&mut header, format!("package/{name}"), &bytes[..])?;
    }
    tar.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}

fn read(folder: &Path, names: &[impl AsRef<str>]) -> Result<Files> {
    let file = |name: &str| {
        Ok((
            name.into(),
            fs::read(folder.join(name)).with_context(|| format!("cannot read {name}"))?,
        ))
    };
    names.iter().map(|name| file(name.as_ref())).collect()
}

fn manifest() -> serde_json::Value {
    json!({
        "name": "permuzzle",
        "version": VERSION,
        "description": "The <permuzzle-board> element: playable permutation puzzles for any page",
        "license": env!("CARGO_PKG_LICENSE"),
        "main": ELEMENT[0],
        "types": ELEMENT[2],
    })
}
