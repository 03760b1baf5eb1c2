//! Builds the site. docs/building.md lists the files that come out.

mod build;
mod chunks;
mod folder;
pub mod names;
pub mod notices;
mod packs;
mod pages;
mod service_worker;
mod wasm;
mod words;

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, Result};
use permuzzle_locales::{ENGLISH, catalogue, languages, start_sentences};
use serde_json::{Value, json};

pub use self::build::Build;
use self::{
    chunks::CORE,
    folder::SiteFolder,
    names::{ELEMENT, ELEMENT_SOLVER, ENGINE, LICENCES, NOTICES, OLDEST_BROWSERS, ONE_FILE},
    packs::{AppPacks, Packer},
    pages::AppPage,
};
use crate::workspace::{Profile, WASM_PACKAGES, WASM_TARGET};

/// Writes the site into a folder, in the place of whatever it had.
pub fn write(build: &Build, folder: &Path) -> Result<()> {
    let chunks = wasm::modules(build)?;
    let shell = &build.workspace.shell;
    shell.remove_path(folder)?;
    let site = &SiteFolder::new(&shell.create_dir(folder)?);
    for file in [shell.read_dir("web/static")?, shell.read_dir("web/articles")?].concat() {
        shell.copy_file(file, folder)?;
    }
    let listed =
        languages()?.into_iter().map(|it| json!({ "code": it.code, "direction": it.direction }));
    build.write_json("languages.json", &Value::from_iter(listed))?;

    let packer = &Packer::new(build, site, &chunks)?;
    let solver = build.script("web/script/solver.js")?;
    write_element(build, site, packer, &solver)?;
    write_app(build, site, packer, &solver)?;
    site.write(ENGINE, build.es_module("web/script/engine.js")?)?;
    service_worker::write(build, site)?;
    shell.write_file(build.generated.join("pseudo-words.bin"), words::pseudo()?)?;
    build.mark_as_latest()
}

fn write_element(build: &Build, site: &SiteFolder, packer: &Packer, solver: &str) -> Result<()> {
    let styles = |entry| build.styles(entry).map(|css| in_pixels(&css));
    site.write(ELEMENT_SOLVER, solver)?;
    let mut files = packer.for_element(&styles("web/app/explore-styles.css")?)?;
    files["styles"] = styles("web/element/styles.css")?.into();
    files["captionStyles"] = styles("web/element/captions.css")?.into();
    build.write_json("element-files.json", &files)?;
    site.write(ELEMENT, build.script("web/script/element/main.js")?)
}

fn write_app(build: &Build, site: &SiteFolder, packer: &Packer, solver: &str) -> Result<()> {
    let AppPacks { manifest, carried } =
        packer.for_app(&build.styles("web/app/later-styles.css")?)?;
    let core = manifest["code"][CORE][0].as_str().context("the app has no core")?;
    let start_words = start_words()?;
    let files = json!({
        "manifest": manifest,
        "solver": site.write_hashed("solver", solver)?,
        "scanner": site.write_hashed("scanner", build.script("web/script/scanner.js")?)?,
        "isKeptOffline": build.profile == Profile::Release,
        "startWords": start_words,
        "lessonNames": lesson_names(build)?,
    });
    build.write_json("app-files.json", &files)?;
    let [loading, advice] = ["start_loading", "start_advice"].map(|key| &start_words[ENGLISH][key]);
    let page = AppPage {
        source: build.workspace.shell.read_file("index.html")?,
        loading: format!(
            r#"<p class="loading" aria-busy="true">{loading}<small>{advice}</small></p>"#
        ),
        pack: carried.to_string(),
        script: build.script("web/script/app/main.js")?,
        styles: build.styles("web/app/styles.css")?,
    };
    site.write(ONE_FILE, page.in_one_file(site, &write_licences(build, site)?)?)?;
    site.write("index.html", page.for_site(site, core)?)
}

/// What the app's script can say without the wasm, by language and by key.
fn start_words() -> Result<BTreeMap<String, BTreeMap<String, String>>> {
    let browsers = OLDEST_BROWSERS.map(|(name, version)| format!("{name} {version}")).join(", ");
    let mut words = BTreeMap::new();
    for code in languages()?.into_iter().map(|language| language.code) {
        words.insert(code.clone(), start_sentences(&catalogue(&code)?, &browsers)?);
    }
    Ok(words)
}

/// The names of the ready lessons, by which the script knows a lesson's address.
fn lesson_names(build: &Build) -> Result<Value> {
    let catalog = build.workspace.shell.read_file("crates/lessons/catalog/lessons.toml")?;
    let catalog: Value = toml::from_str(&catalog)?;
    let lessons = catalog["entries"].as_array().context("lessons.toml has no entries")?;
    Ok(lessons.iter().map(|lesson| lesson["name"].clone()).collect())
}

/// Writes our licences and the notices of others, and returns them all as one text.
fn write_licences(build: &Build, site: &SiteFolder) -> Result<String> {
    let mut texts = Vec::new();
    for name in LICENCES {
        let text = build.workspace.shell.read_file(name)?;
        site.write(name, &text)?;
        texts.push(text);
    }
    let notices = notices::text(&build.workspace, &WASM_PACKAGES, WASM_TARGET)?;
    site.write(NOTICES, &notices)?;
    texts.push(notices);
    Ok(texts.join("\n\n"))
}

/// Styles for the element, since a rem belongs to the host page, which may have made it anything.
fn in_pixels(css: &str) -> String {
    let convert = |part: &str| {
        let number = part.strip_suffix("rem")?;
        let before = number.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Some(format!("{before}{}px", 16.0 * number[before.len()..].parse::<f32>().ok()?))
    };
    css.split_inclusive("rem").map(|part| convert(part).unwrap_or(part.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lengths_lose_their_rems() {
        assert_eq!(in_pixels(".remove{inset:-.5rem 2rem}"), ".remove{inset:-8px 32px}");
    }
}
