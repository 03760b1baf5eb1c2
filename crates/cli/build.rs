//! Puts each translation's words into the program.

use std::{env, fs, path::Path};

use anyhow::Result;
use permuzzle_locales::{ENGLISH, FOLDER, catalogue, compile, languages};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut rows = String::new();
    for language in languages()?.iter().filter(|language| language.code != ENGLISH) {
        let messages = compile(&catalogue(&language.code)?)?;
        let words = Vec::from_iter(messages.into_iter().flat_map(|message| message.bytes));
        rows += &format!("({:?}, b\"{}\"),", language.code, words.escape_ascii());
    }
    let path = Path::new(&env::var("OUT_DIR")?).join("words.rs");
    Ok(fs::write(path, format!("&[{rows}]"))?)
}
