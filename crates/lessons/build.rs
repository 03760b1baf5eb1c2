//! Turns the TOML and Markdown files in catalog/ into the tables of src/catalog.rs, so that a
//! mistake in one stops the build. The tests go on to check each position and each minimum.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CatalogFile {
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    title: String,
    challenges: Vec<Challenge>,
}

/// It has exactly one of `shortest`, `best_known` and `impossible`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Challenge {
    puzzle: String,
    position: String,
    #[serde(default)]
    goal: String,
    #[serde(default)]
    prompt: String,
    /// The length of the shortest solution.
    shortest: Option<usize>,
    /// The moves of the best solution found, where none is proved shortest.
    best_known: Option<String>,
    #[serde(default)]
    impossible: bool,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=catalog");
    for (name, is_set) in [("sets", true), ("lessons", false)] {
        let path = format!("catalog/{name}.toml");
        let code = table(&fs::read_to_string(&path)?, is_set).context(path)?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{name}.rs")), code)?;
    }
    Ok(())
}

fn table(text: &str, is_set: bool) -> Result<String> {
    let file: CatalogFile = toml::from_str(text)?;
    let mut code = String::new();
    for Entry { name, title, challenges } in file.entries {
        let rows: String = challenges.iter().map(row).collect::<Result<_>>()?;
        let notes = if is_set { None } else { Some(notes_html(&name)?) };
        code += &format!(
            "Entry {{ name: {name:?}, title: {title:?}, is_set: {is_set}, notes_html: {notes:?}, \
             rows: &[{rows}] }},"
        );
    }
    Ok(format!("&[{code}]"))
}

fn notes_html(lesson: &str) -> Result<String> {
    let path = format!("catalog/notes/{lesson}.md");
    let markdown = fs::read_to_string(&path).context(path)?;
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&markdown));
    Ok(html)
}

fn row(challenge: &Challenge) -> Result<String> {
    let Challenge { puzzle, position, goal, prompt, .. } = challenge;
    let minimum = match (challenge.shortest, &challenge.best_known, challenge.impossible) {
        (Some(length), None, false) => format!("Minimum::Proved({length})"),
        (None, Some(moves), false) => format!("Minimum::BestKnown({moves:?})"),
        (None, None, true) => "Minimum::Impossible".into(),
        _ => bail!("{puzzle} {position} needs one of shortest, best_known and impossible"),
    };
    Ok(format!(
        "Row {{ puzzle: {puzzle:?}, position: {position:?}, goal: {goal:?}, prompt: {prompt:?}, \
         minimum: {minimum} }},"
    ))
}
