//! Turns what Trunk built into the site. docs/building.md lists the files that come out.

mod folder;
mod languages;
mod module;
mod names;
mod notices;
mod one_file;
mod sources;

use std::path::Path;

use anyhow::Result;
use permuzzle_locales::ENGLISH;
use serde_json::{Value, json};
use xshell::cmd;

use self::{
    folder::{SiteFolder, integrity, short_hash},
    languages::LanguageFiles,
    module::{Module, Wasm},
    names::{ONE_FILE, is_kept_on_demand},
    one_file::{CarriedScript, OneFile, replaced},
    sources::Sources,
};
pub use self::{
    module::gzip,
    names::{
        CATALOGUE, EARLY, ELEMENT, ELEMENT_EXPLORE, ELEMENT_SOLVER, ENGINE, LICENCES, NOTICES,
        SCANNER, SERVICE_WORKER, TRANSLATOR, is_for_languages, is_needed_by_app,
    },
};
use crate::{
    tools,
    workspace::{Profile, Workspace},
};

pub fn bundle(workspace: &Workspace, folder: &Path, profile: Profile) -> Result<()> {
    let site = &SiteFolder::new(folder);
    let take = |name| Module::take(site, name);
    let mut modules = [
        take("app")?,
        take("early")?,
        take("element")?,
        take("explore")?,
        take("engine")?,
        take("solver")?,
        take("scanner")?,
        take("translator")?,
    ];
    if profile == Profile::Release {
        optimise(workspace, &mut modules)?;
    }
    let [app, early, element, explore, engine, solver, scanner, translator] = &modules;
    let sources = &Sources::new(workspace, profile)?;
    // A development build must show each change at once, so it is not kept for use offline.
    let is_kept = profile == Profile::Release;

    let shells = |code: &str| shells(workspace, profile, code);
    let languages = LanguageFiles::write(site, sources, translator, &shells)?;

    // With their wasm inside, these scripts run where nothing can be fetched.
    let inline_scanner = scanner.script(sources, Wasm::Inline, json!({}))?;
    let scanner_name = site.write_hashed(SCANNER, "js", &inline_scanner)?;
    let inline_solver = solver.script(sources, Wasm::Inline, json!({}))?;
    site.write(ELEMENT_SOLVER, &inline_solver)?;
    let solver_address = format!("{ELEMENT_SOLVER}?release={}", short_hash(&inline_solver));
    write_element(site, sources, element, explore, &solver_address, &languages)?;
    site.write(ENGINE, engine.es_module(sources)?)?;
    let constants = json!({
        "SOLVER": solver_address,
        "SCANNER": scanner_name,
        "INLINE_APP": null,
        "EARLY": null,
        "SERVICE_WORKER": null,
        "LANGUAGES": languages.list,
        "TRANSLATOR": languages.translator_address,
    });
    let inline_app = app.script(sources, Wasm::Inline, constants)?;

    let page = site.read_text("index.html")?;
    let styles = sources.styles("web/app/styles.css")?;
    let mut carried = vec![
        CarriedScript { id: "permuzzle-solver".into(), text: inline_solver },
        CarriedScript { id: "permuzzle-scanner".into(), text: inline_scanner },
    ];
    carried.extend(languages.scripts);
    let one_file = OneFile {
        page: &page,
        icon: &site.read_text("icon.svg")?,
        styles: &styles,
        app: &inline_app,
        carried: &carried,
        licences: &write_licences(workspace, site)?,
    };
    site.write(ONE_FILE, one_file.html()?)?;

    let early_wasm = early.write_wasm(site)?;
    let early_script = early.script(sources, Wasm::File(&early_wasm), json!({}))?;
    let constants = json!({
        "EARLY": { "wasm": early_wasm, "script": site.write_hashed(EARLY, "js", early_script)? },
        "SOLVER": solver.write_with_plain_wasm(site, sources, json!({}))?,
        "SCANNER": scanner_name,
        "INLINE_APP": site.write_hashed("inline-app", "js", &inline_app)?,
        "SERVICE_WORKER": is_kept.then_some(SERVICE_WORKER),
        "LANGUAGES": languages.list,
        "TRANSLATOR": languages.translator_address,
    });
    let script_name = app.write_with_plain_wasm(site, sources, constants)?;
    let styles_name = site.write_hashed("app", "css", &styles)?;
    let page = replaced(&page, &[("app.js", &script_name), ("app.css", &styles_name)])?;
    let end = format!("{}\n</body>", shells(ENGLISH)?);
    site.write("index.html", replaced(&page, &[("</body>", &end)])?)?;
    write_service_worker(site, sources, is_kept)
}

/// The app's still pages in a language, or none in development, where the native build that they
/// take would slow each change.
fn shells(workspace: &Workspace, profile: Profile, code: &str) -> Result<String> {
    match profile {
        Profile::Debug => Ok(String::new()),
        Profile::Release => {
            Ok(cmd!(workspace.shell, "cargo run -p permuzzle-shells {code}").read()?)
        }
    }
}

fn write_element(
    site: &SiteFolder,
    sources: &Sources,
    element: &Module,
    explore: &Module,
    solver_address: &str,
    languages: &LanguageFiles,
) -> Result<()> {
    let constants = json!({ "STYLES": sources.styles_in_pixels("web/app/explore-styles.css")? });
    let explore_script = explore.script(sources, Wasm::Inline, constants)?;
    site.write(ELEMENT_EXPLORE, &explore_script)?;
    let constants = json!({
        "SOLVER": solver_address,
        "EXPLORE": format!("{ELEMENT_EXPLORE}?release={}", short_hash(&explore_script)),
        "STYLES": sources.styles_in_pixels("web/element/styles.css")?,
        "CAPTION_STYLES": sources.styles_in_pixels("web/element/captions.css")?,
        "LANGUAGES": languages.list,
        "TRANSLATOR": languages.translator_address,
    });
    site.write(ELEMENT, element.script(sources, Wasm::Inline, constants)?)
}

fn optimise(workspace: &Workspace, modules: &mut [Module]) -> Result<()> {
    if let Err(why) = tools::find_wasm_opt(workspace) {
        eprintln!("xtask: building without wasm-opt, so the site is a little larger ({why})");
        return Ok(());
    }
    modules.iter_mut().try_for_each(|module| module.optimise(workspace))
}

/// Writes our licences and the notices of others, and returns them all as one text.
fn write_licences(workspace: &Workspace, site: &SiteFolder) -> Result<String> {
    let mut texts = Vec::new();
    for name in LICENCES {
        let text = workspace.shell.read_file(name)?;
        site.write(name, &text)?;
        texts.push(text);
    }
    let notices = notices::text(workspace)?;
    site.write(NOTICES, &notices)?;
    texts.push(notices);
    Ok(texts.join("\n\n"))
}

/// Writes the service worker. One that keeps nothing still displaces a worker that a release build
/// left at the same address.
fn write_service_worker(site: &SiteFolder, sources: &Sources, is_kept: bool) -> Result<()> {
    let names = if is_kept { site.names()? } else { Vec::new() };
    let constants = kept_files(&names, |name| site.read(name))?;
    let worker = sources.read("web/worker/service-worker.js")?;
    site.write(SERVICE_WORKER, sources.script(constants, &[worker])?)
}

/// The service worker's constants. A change to any file that it may keep makes a new release.
fn kept_files(names: &[String], read: impl Fn(&str) -> Result<Vec<u8>>) -> Result<Value> {
    let mut constants = json!({ "MANIFEST": {}, "ON_DEMAND": {} });
    for name in names {
        if is_needed_by_app(name) {
            constants["MANIFEST"][name] = integrity(read(name)?).into();
        } else if is_kept_on_demand(name) {
            constants["ON_DEMAND"][name] = integrity(read(name)?).into();
        }
    }
    constants["RELEASE"] = short_hash(constants.to_string()).into();
    Ok(constants)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_kept_file_is_a_new_release() {
        let kept = ["index.html", ELEMENT, "pancake-numbers.html", "article.css", "embed.js"];
        let names = Vec::from_iter(kept.iter().chain([&ONE_FILE]).map(|&name| name.into()));
        let release = |changed: &str| {
            let constants = kept_files(&names, |name| Ok(vec![u8::from(name == changed)]));
            constants.unwrap()["RELEASE"].to_string()
        };
        for name in kept {
            assert_ne!(release(name), release(""), "{name}");
        }
        assert_eq!(release(ONE_FILE), release(""));
    }
}
