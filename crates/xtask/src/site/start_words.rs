//! The few sentences that the app's script says by itself, when the wasm has not come or cannot run.

use std::collections::BTreeMap;

use anyhow::Result;
use permuzzle_locales::{catalogue, languages};

use super::names::OLDEST_BROWSERS;

/// Each language's messages whose keys begin with `start_`. Each is one line, and the only argument
/// is `browsers`.
pub fn by_language() -> Result<BTreeMap<String, BTreeMap<String, String>>> {
    let browsers = OLDEST_BROWSERS.map(|(name, version)| format!("{name} {version}")).join(", ");
    let sentence = |line: &str| {
        let (key, text) = line.split_once(" = ").filter(|_| line.starts_with("start_"))?;
        Some((key.into(), text.replace("{ $browsers }", &browsers)))
    };
    let mut words = BTreeMap::new();
    for language in languages()? {
        let sentences = catalogue(&language.code)?.lines().filter_map(sentence).collect();
        words.insert(language.code, sentences);
    }
    Ok(words)
}
