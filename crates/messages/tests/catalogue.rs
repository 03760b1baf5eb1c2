//! Checks on the catalogue as a whole. A missing key needs none: it does not compile.

use std::{collections::BTreeSet, fs};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use regex_lite::Regex;
use walkdir::WalkDir;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The text of every file under a folder that has this extension.
fn files(folder: &str, extension: &str) -> Vec<String> {
    let entries = WalkDir::new(format!("{ROOT}/{folder}")).into_iter().flatten();
    let wanted = entries.filter(|entry| entry.path().extension() == Some(extension.as_ref()));
    wanted.map(|entry| fs::read_to_string(entry.path()).unwrap()).collect()
}

fn catalogue() -> FluentResource {
    FluentResource::try_new(files("locales/en", "ftl").join("\n")).unwrap()
}

#[test]
fn every_key_is_used() {
    let call = Regex::new(r"\b(?:message|t|english)!\(\s*(\w+)").unwrap();
    let sources = [files("crates", "rs"), files("web", "rs")].concat();
    let calls = sources.iter().flat_map(|source| call.captures_iter(source));
    let used: BTreeSet<String> = calls.map(|call| call[1].to_string()).collect();

    let catalogue = catalogue();
    let keys = catalogue.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    let unused: Vec<&str> = keys.filter(|&key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}
