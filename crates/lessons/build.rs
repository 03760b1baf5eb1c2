//! Turns the TOML files in catalog/ into the tables of src/catalog.rs, so that a
//! mistake in one stops the build. The tests go on to check each position and each minimum.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde_json::{Map, Value, json};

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
    notes: Option<String>,
    /// Whether students get no hints and no minimum.
    #[serde(default)]
    is_open: bool,
    /// Each list of challenges that it has had, by their present numbers.
    #[serde(default)]
    earlier_orders: Vec<Vec<usize>>,
    challenges: Vec<Challenge>,
}

/// One that is plainly to be solved has exactly one of `shortest`, `best_known` and `impossible`.
#[derive(Deserialize)]
struct Challenge {
    /// The length of the shortest solution.
    shortest: Option<usize>,
    /// The moves of the best solution found, where none is proved shortest.
    best_known: Option<String>,
    #[serde(default)]
    impossible: bool,
    /// The rest is as in a lesson file.
    #[serde(flatten)]
    fields: Map<String, Value>,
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
    let names = Vec::from_iter(file.entries.iter().map(|entry| entry.name.clone()));
    let (mut code, mut all_notes) = (String::new(), String::new());
    for Entry { name, title, notes, is_open, earlier_orders, challenges } in file.entries {
        let rows: String = challenges.iter().map(row).collect::<Result<_>>()?;
        let fields = Vec::from_iter(challenges.iter().map(|challenge| &challenge.fields));
        let file = json!({
            "permuzzle_lesson": 3,
            "title": title,
            "solver": is_set,
            "hints": !is_open,
            "minimum": !is_open,
            "challenges": fields,
        });
        let file = file.to_string();
        let keys = file.split('"').filter(|text| text.starts_with("ready_"));
        let all_words: String = keys.map(|key| words(key) + ",").collect();
        all_notes += &notes.map_or("None,".into(), |key| format!("Some({}),", words(&key)));
        let orders: String = earlier_orders.iter().map(|order| format!("&{order:?},")).collect();
        code += &format!(
            "Entry {{ name: {name:?}, is_set: {is_set}, file: {file:?}, \
             words: &[{all_words}], minimums: &[{rows}], earlier_orders: &[{orders}] }},"
        );
    }
    let kind = if is_set { "SET" } else { "LESSON" };
    let notes = format!("const NOTES: &[Option<fn() -> Message>] = &[{all_notes}];");
    Ok(format!(
        "const {kind}S: &[Entry] = &[{code}]; pub const {kind}_NAMES: &[&str] = &{names:?}; {}",
        if is_set { "" } else { &notes }
    ))
}

/// A key that the message catalogue lacks does not compile.
fn words(key: &str) -> String {
    format!("|| message!({key})")
}

fn row(challenge: &Challenge) -> Result<String> {
    let text = |name| challenge.fields.get(name).and_then(Value::as_str).unwrap_or_default();
    let [puzzle, position, goal] = ["puzzle", "position", "goal"].map(text);
    let has_question = challenge.fields.contains_key("question");
    let minimum = match (challenge.shortest, &challenge.best_known, challenge.impossible) {
        (Some(length), None, false) => format!("Minimum::Proved({length})"),
        (None, Some(moves), false) => format!("Minimum::BestKnown({moves:?})"),
        (None, None, impossible) if impossible || has_question => return Ok(String::new()),
        _ => bail!("{puzzle} {position} needs one of shortest, best_known and impossible"),
    };
    Ok(format!(
        "Row {{ puzzle: {puzzle:?}, position: {position:?}, goal: {goal:?}, minimum: {minimum} }},"
    ))
}
