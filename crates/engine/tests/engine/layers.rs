//! The source's imports point down the layers that docs/architecture.md draws.

use std::{fs, path::Path};

/// From the bottom up.
const LAYERS: [&str; 7] = ["values", "rules", "maths", "notation", "search", "puzzles", "front"];

/// The first name of each path from `crate`: `a` and `c` in `crate::{a::b, c}`.
fn modules_named(code: &str) -> Vec<String> {
    let first_name = |path: &str| {
        String::from_iter(path.trim_start().chars().take_while(|c| c.is_alphanumeric()))
    };
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        names.push(first_name(path));
        let mut depth = 0;
        for (index, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => names.push(first_name(&path[index + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

fn check(folder: &Path, allowed: &[&str]) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            check(&path, allowed);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let code = String::from_iter(text.lines().filter(|line| !line.trim().starts_with("//")));
        for name in modules_named(&code) {
            assert!(allowed.contains(&&*name), "{path:?} may not use crate::{name}");
        }
    }
}

#[test]
fn no_layer_imports_from_one_above_it() {
    assert_eq!(modules_named("use crate::{a::{b, c}, D}; crate::e::f()"), ["a", "D", "e"]);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, layer) in LAYERS.iter().enumerate() {
        check(&source.join(layer), &LAYERS[..=index]);
    }
}
