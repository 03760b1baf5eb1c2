//! Joins our scripts and style sheets, and has them minified for a release.

use std::path::Path;

use anyhow::Result;
use serde_json::Value;
use xshell::cmd;

use super::names::NOTICES;
use crate::workspace::{Profile, Workspace};

pub struct Sources<'a> {
    workspace: &'a Workspace,
    profile: Profile,
}

impl<'a> Sources<'a> {
    pub fn new(workspace: &'a Workspace, profile: Profile) -> Result<Self> {
        if profile == Profile::Release {
            // Apart from running it, so that the wait for it is explained.
            cmd!(workspace.shell, "cargo build -p permuzzle-minify").run()?;
        }
        Ok(Self { workspace, profile })
    }

    pub fn read(&self, path: &str) -> Result<String> {
        Ok(self.workspace.shell.read_file(path)?)
    }

    /// The files of a folder whose names begin so, in the order of their names.
    pub fn read_all(&self, folder: &str, start: &str) -> Result<Vec<String>> {
        let shell = &self.workspace.shell;
        let mut paths = shell.read_dir(folder)?;
        paths.retain(|path| {
            path.file_name().is_some_and(|name| name.display().to_string().starts_with(start))
        });
        paths.iter().map(|path| Ok(shell.read_file(path)?)).collect()
    }

    /// A classic script that sets no globals. Each field of `constants` is declared before `parts`.
    pub fn script(&self, constants: Value, parts: &[String]) -> Result<String> {
        let code = format!("(() => {{\n\"use strict\";\n{}}})();\n", joined(constants, parts));
        Ok(banner() + &in_ascii(&self.minified("js", code)?))
    }

    pub fn es_module(&self, constants: Value, parts: &[String]) -> Result<String> {
        Ok(banner() + &self.minified("module", joined(constants, parts))?)
    }

    /// A style sheet, with those that it imports put in place.
    pub fn styles(&self, path: &str) -> Result<String> {
        self.minified("css", self.joined_styles(path.as_ref())?)
    }

    /// The same for the element, since a rem belongs to the host page, which may have made it anything.
    pub fn styles_in_pixels(&self, path: &str) -> Result<String> {
        self.minified("css", in_pixels(&self.joined_styles(path.as_ref())?))
    }

    fn joined_styles(&self, path: &Path) -> Result<String> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let expand = |line: &str| match line
            .strip_prefix("@import \"")
            .and_then(|rest| rest.strip_suffix("\";"))
        {
            Some(import) => self.joined_styles(&folder.join(import)),
            None => Ok(format!("{line}\n")),
        };
        self.workspace.shell.read_file(path)?.lines().map(expand).collect()
    }

    fn minified(&self, language: &str, code: String) -> Result<String> {
        if self.profile == Profile::Debug {
            return Ok(code);
        }
        let minify = cmd!(self.workspace.shell, "cargo run --quiet -p permuzzle-minify {language}");
        Ok(minify.stdin(code).read()?)
    }
}

fn joined(constants: Value, parts: &[String]) -> String {
    let fields = constants.as_object().into_iter().flatten();
    let constants: String =
        fields.map(|(name, value)| format!("const {name} = {value};\n")).collect();
    constants + &parts.join("\n")
}

fn banner() -> String {
    let (version, licence) = (env!("CARGO_PKG_VERSION"), env!("CARGO_PKG_LICENSE"));
    format!("/*! Permuzzle {version} | {licence} | see also {NOTICES} */\n")
}

fn in_pixels(css: &str) -> String {
    let convert = |part: &str| {
        let number = part.strip_suffix("rem")?;
        let before = number.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Some(format!("{before}{}px", 16.0 * number[before.len()..].parse::<f32>().ok()?))
    };
    css.split_inclusive("rem").map(|part| convert(part).unwrap_or(part.into())).collect()
}

/// Escapes all but ASCII, since a classic script is read in the encoding of the page that has it.
fn in_ascii(code: &str) -> String {
    let mut ascii = String::new();
    for character in code.chars() {
        match character.is_ascii() {
            true => ascii.push(character),
            false => ascii.extend(character.escape_unicode()),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lengths_lose_their_rems() {
        assert_eq!(in_pixels(".remove { inset: -0.5rem 2rem }"), ".remove { inset: -8px 32px }");
    }

    #[test]
    fn scripts_are_escaped_to_ascii() {
        assert_eq!(in_ascii("say(\"é\\n🥞\");\n"), "say(\"\\u{e9}\\n\\u{1f95e}\");\n");
    }
}
