//! Making wasm, scripts and styles small.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// For web/script/unpack.js, which knows these settings.
pub fn lzma(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions {
        dict_size: 1 << 21,
        lc: 3,
        lp: 0,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

/// wasm-bindgen ends each imported name with a hash, which will not compress. This numbers them
/// instead, in the module and in its glue, keeping their length.
pub fn number_imports(wasm: &mut [u8], glue: &str) -> String {
    const HASH: usize = 16;
    let mut glue = glue.to_string();
    let names = Vec::from_iter(
        glue.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .filter(|word| word.starts_with("__wbg_"))
            .map(String::from),
    );
    for (number, name) in names.iter().enumerate() {
        let Some((stem, hash)) = name.rsplit_once('_') else { continue };
        let found = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes());
        if let Some(at) = found
            .filter(|_| hash.len() == HASH && hash.bytes().all(|byte| byte.is_ascii_hexdigit()))
        {
            let same_stem = names[..number]
                .iter()
                .filter(|other| other.rsplit_once('_').is_some_and(|(other, _)| other == stem))
                .count();
            let numbered = format!("{stem}_{same_stem:z>HASH$}");
            wasm[at..at + name.len()].copy_from_slice(numbered.as_bytes());
            glue = glue.replace(name, &numbered);
        }
    }
    glue
}

/// Drops indentation and whole-line comments.
pub fn compact_js(code: &str) -> String {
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

pub fn compact_css(css: &str) -> String {
    let code: String =
        css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code)).collect();
    let spaced = Vec::from_iter(code.split_whitespace()).join(" ");
    [(" { ", "{"), ("; }", "}"), ("} ", "}"), ("; ", ";")]
        .iter()
        .fold(spaced, |css, (from, to)| css.replace(from, to))
}

/// A rem belongs to the host page, which may have made it anything.
pub fn in_pixels(css: &str) -> String {
    let convert = |part: &str| {
        let number = part.strip_suffix("rem")?;
        let before = number.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Some(format!("{before}{}px", 16.0 * number[before.len()..].parse::<f32>().ok()?))
    };
    css.split_inclusive("rem").map(|part| convert(part).unwrap_or(part.into())).collect()
}

/// A classic script is read in the encoding of the page that includes it.
pub fn ascii(code: &str) -> String {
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
        assert_eq!(in_pixels(&compact_css(css)), ".remove{inset: -8px 32px}");
    }

    #[test]
    fn imports_keep_distinct_names_that_match() {
        let glue = "__wbg_new_0123456789abcdef: a, __wbg_new_fedcba9876543210: b, __wbg_init()";
        let mut wasm = glue.as_bytes().to_vec();
        let numbered = number_imports(&mut wasm, glue);
        assert_eq!(
            numbered,
            "__wbg_new_zzzzzzzzzzzzzzz0: a, __wbg_new_zzzzzzzzzzzzzzz1: b, __wbg_init()"
        );
        assert_eq!(wasm, numbered.as_bytes());
    }

    #[test]
    fn scripts_lose_only_comments() {
        let code = "/**\n * One.\n *\n */\n  /** @type {A} */ (a).b();\n  // Two.\n  /** Three. */\n  c(\"é\");";
        assert_eq!(ascii(&compact_js(code)), "/** @type {A} */ (a).b();\nc(\"\\u{e9}\");\n");
    }
}
