//! Checks on the catalogue as a whole. A missing key needs none: it does not compile.

use std::{collections::BTreeSet, fs};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Entry;
use permuzzle_messages::{and_list, t};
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
    // A key that only this file names is not in use.
    let sources =
        Vec::from_iter(sources.iter().filter(|&source| source != include_str!("catalogue.rs")));
    let calls = sources.iter().flat_map(|source| call.captures_iter(source));
    let mut used: BTreeSet<String> = calls.map(|call| call[1].to_string()).collect();
    for course in files("crates/courses/catalog", "toml") {
        used.extend(course.split('"').map(String::from));
    }

    let catalogue = catalogue();
    let keys = catalogue.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    let unused: Vec<&str> = keys.filter(|&key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

/// Fluent's own library reads the same files, and must choose the same variants.
#[test]
fn plurals_and_ordinals_are_those_that_fluent_chooses() {
    let mut fluent = FluentBundle::new(vec!["en".parse().unwrap()]);
    fluent.set_use_isolating(false);
    fluent.add_builtins().unwrap();
    fluent.add_resource(catalogue()).unwrap();
    let by_fluent = |key: &str, name: &'static str, number: usize| {
        let pattern = fluent.get_message(key).unwrap().value().unwrap();
        let arguments = FluentArgs::from_iter([(name, number)]);
        fluent.format_pattern(pattern, Some(&arguments), &mut Vec::new()).to_string()
    };
    for number in 0..130 {
        assert_eq!(t!(set_up_made, count = number), by_fluent("set_up_made", "count", number));
        assert_eq!(
            t!(beads_block_ordinal, number),
            by_fluent("beads_block_ordinal", "number", number)
        );
    }
}

#[test]
fn only_a_number_that_asks_for_it_has_commas() {
    assert_eq!(t!(explore_count, count = 1_002_030), "1,002,030");
    assert_eq!(t!(student_best, count = 1_500), "Your best: 1500");
}

#[test]
fn a_list_of_any_length_keeps_its_order() {
    let lists = [0, 1, 2, 5].map(|count| and_list(1..=count).text());
    assert_eq!(lists, ["", "1", "1 and 2", "1, 2, 3, 4 and 5"]);
}
