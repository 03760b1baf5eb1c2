//! The list of languages, and each one's folder as a single Fluent text.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow};
use fluent_syntax::{ast::Resource, parser};
use serde::Deserialize;
use walkdir::WalkDir;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../locales");
pub const ENGLISH: &str = "en";

#[derive(Deserialize)]
struct List {
    languages: Vec<ListedLanguage>,
}

/// A line of `languages.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedLanguage {
    pub code: String,
    pub name: String,
    pub direction: String,
}

pub fn languages() -> Result<Vec<ListedLanguage>> {
    let text = fs::read_to_string(Path::new(FOLDER).join("languages.toml"))?;
    Ok(toml::from_str::<List>(&text).context("locales/languages.toml")?.languages)
}

/// A language's Fluent files, and then each Markdown file in `prose` as a message whose text is
/// HTML.
pub fn catalogue(code: &str) -> Result<String> {
    let folder = Path::new(FOLDER).join(code);
    let mut catalogue = String::new();
    for entry in WalkDir::new(&folder).sort_by_file_name() {
        let path = entry?.into_path();
        let name = format!("locales/{code}/{}", path.strip_prefix(&folder)?.display());
        match path.extension().and_then(|extension| extension.to_str()) {
            Some("ftl") => {
                let source = fs::read_to_string(&path)?;
                parse(&source).context(name)?;
                catalogue += &source;
            }
            Some("md") if path.starts_with(folder.join("prose")) => {
                let key = path.file_stem().context(name)?.to_string_lossy();
                catalogue += &prose_message(&key, &fs::read_to_string(&path)?);
            }
            _ => continue,
        }
        catalogue.push('\n');
    }
    Ok(catalogue)
}

pub(crate) fn parse(source: &str) -> Result<Resource<&str>> {
    parser::parse_runtime(source).map_err(|(_, errors)| {
        let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count();
        anyhow!("near line {}: {}", line + 1, errors[0])
    })
}

/// Markdown as a message. On one line, and with no braces, HTML has nothing that Fluent would take
/// for its own.
fn prose_message(key: &str, markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(markdown));
    let line = html.replace('\n', " ").replace('{', "&#123;").replace('}', "&#125;");
    format!("{key} = {line}")
}
