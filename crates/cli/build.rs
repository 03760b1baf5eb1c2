//! Puts each translation's catalogue into the program.

use std::{env, fs, path::Path};

use anyhow::Result;
use permuzzle_locales::{ENGLISH, FOLDER, catalogue, languages};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut rows = String::new();
    for language in languages()?.iter().filter(|language| language.code != ENGLISH) {
        rows += &format!("({:?}, {:?}),", language.code, catalogue(&language.code)?);
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("catalogues.rs");
    Ok(fs::write(path, format!("&[{rows}]"))?)
}
