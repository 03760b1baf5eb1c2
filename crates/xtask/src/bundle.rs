//! Packs the element and the solver into one classic script each, and weighs the site.

use std::{fs, io::Write, num::NonZero, path::Path};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};

const ELEMENT: &str = "permuzzle.js";
const SOLVER: &str = "permuzzle-solver.js";
/// In thousands of bytes, gzipped.
const EMBED_BUDGET: usize = 185;
const APP_BUDGET: usize = 450;

/// Replaces what wasm-bindgen wrote in `site`. Trunk runs this after each build.
pub fn scripts(root: &Path, site: &Path) -> Result<()> {
    let styles =
        ["base", "player", "embed"].map(|name| read(&root.join(format!("web/style/{name}.css"))));
    let styles = in_pixels(&compact_css(&styles.into_iter().collect::<Result<String>>()?));
    let styles = format!("const STYLES = {};\n", serde_json::to_string(&styles)?);
    for (module, script, constants) in [("element", ELEMENT, &*styles), ("solver", SOLVER, "")] {
        let (glue, wasm) =
            (site.join(format!("{module}.js")), site.join(format!("{module}_bg.wasm")));
        let packed = BASE64_STANDARD
            .encode(tightest_gzip(&fs::read(&wasm).context("Trunk built no wasm")?)?);
        let ours = |name: &str| read(&root.join(format!("web/script/{name}.js")));
        let code = compact_js(&[read(&glue)?, ours("instantiate")?, ours(module)?].concat());
        let banner =
            concat!("/*! Permuzzle ", env!("CARGO_PKG_VERSION"), " | MIT OR Apache-2.0 */");
        let text = format!(
            "{banner}\n(() => {{\n\"use strict\";\nconst PACKED_WASM = \"{packed}\";\n{constants}{code}}})();\n"
        );
        fs::write(site.join(script), ascii(&text))?;
        fs::remove_file(glue).and(fs::remove_file(wasm))?;
    }
    Ok(())
}

/// Prints the weights, and fails if one is over its budget.
pub fn weigh(site: &Path) -> Result<()> {
    let (mut embed, mut solver, mut page) = (0, 0, 0);
    for entry in fs::read_dir(site)? {
        let path = entry?.path();
        let total = match path.file_name().and_then(|name| name.to_str()).unwrap_or_default() {
            ELEMENT => &mut embed,
            SOLVER => &mut solver,
            "embed.html" | "embed.js" | "permuzzle.d.ts" | "reversing-beads.html" => continue,
            _ => &mut page,
        };
        *total += gzip(&fs::read(&path)?)?.len();
    }
    let [embed, solver, app] = [embed, solver, page + solver].map(|bytes| bytes.div_ceil(1000));
    println!(
        "Gzipped: the embed {embed} KB (at most {EMBED_BUDGET}); the solver {solver} KB; the whole app, with the solver, {app} KB (at most {APP_BUDGET})."
    );
    ensure!(embed <= EMBED_BUDGET && app <= APP_BUDGET, "the site is over its budget");
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

fn tightest_gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let (options, mut packed) = (
        zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() },
        Vec::new(),
    );
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// As a web server would.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Drops indentation and whole-line comments.
fn compact_js(code: &str) -> String {
    let is_comment = |line: &str| {
        ["//", "* ", "*/"].iter().any(|start| line.starts_with(start))
            || line == "*"
            || line == "/**"
    };
    let is_short_comment =
        |line: &str| line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
    let kept = code
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line) && !is_short_comment(line));
    kept.flat_map(|line| [line, "\n"]).collect()
}

fn compact_css(css: &str) -> String {
    let code: String =
        css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    Vec::from_iter(code.split_whitespace()).join(" ")
}

/// A rem belongs to the host page, which may have made it anything.
fn in_pixels(css: &str) -> String {
    let convert = |part: &str| {
        let number = part.strip_suffix("rem")?;
        let before = number.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Some(format!("{before}{}px", 16.0 * number[before.len()..].parse::<f32>().ok()?))
    };
    css.split_inclusive("rem").map(|part| convert(part).unwrap_or(part.into())).collect()
}

/// A classic script is read in the encoding of the page that includes it.
fn ascii(code: &str) -> String {
    let escape =
        |c: char| if c.is_ascii() { c.to_string() } else { format!("\\u{{{:x}}}", c as u32) };
    code.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_lose_their_comments_and_their_rems() {
        let css = "/* a */ .remove {\n  inset: -0.5rem 2rem; /* b */\n}";
        assert_eq!(in_pixels(&compact_css(css)), ".remove { inset: -8px 32px; }");
    }

    #[test]
    fn scripts_lose_only_comments() {
        let code = "/**\n * One.\n *\n */\n  /** @type {A} */ (a).b();\n  // Two.\n  /** Three. */\n  c(\"é\");";
        assert_eq!(ascii(&compact_js(code)), "/** @type {A} */ (a).b();\nc(\"\\u{e9}\");\n");
    }
}
