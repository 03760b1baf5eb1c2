//! Turns what Trunk built into the site: a classic script for each wasm module, the service worker,
//! and the app as one file.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::pack::{ascii, compact_css, compact_js, in_pixels, lzma, number_imports};

pub const ELEMENT: &str = "permuzzle.js";
pub const SOLVER: &str = "permuzzle-solver.js";
pub const OFFLINE: &str = "permuzzle-offline.html";
const ELEMENT_STYLES: &str = "base player embed";
const APP_STYLES: &str =
    "base player app parts dialog playing explore share lessons teach present paper";

/// Trunk runs this after each build.
pub fn scripts(root: &Path, site: &Path) -> Result<()> {
    let styles = |names: &str| {
        let sheets = names.split(' ').map(|name| read(&root.join(format!("web/style/{name}.css"))));
        sheets.collect::<Result<String>>().map(|css| compact_css(&css))
    };
    let element_styles = serde_json::to_string(&in_pixels(&styles(ELEMENT_STYLES)?))?;
    let element = format!("const STYLES = {element_styles};\n{}", module(root, site, "element")?);
    let (app, solver, css) =
        (module(root, site, "app")?, module(root, site, "solver")?, styles(APP_STYLES)?);
    let (page, keeper) =
        (read(&site.join("index.html"))?, compact_js(&read(&root.join("web/worker/keeper.js"))?));
    let icon = read(&site.join("icon.svg"))?;

    let mut hasher = DefaultHasher::new();
    [&element, &app, &solver, &css, &page, &keeper, &icon].hash(&mut hasher);
    let release = format!("{:012x}", hasher.finish() >> 16);
    let script = |code: &str| {
        let banner =
            concat!("/*! Permuzzle ", env!("CARGO_PKG_VERSION"), " | MIT OR Apache-2.0 */");
        ascii(&format!(
            "{banner}\n(() => {{\n\"use strict\";\nconst RELEASE = \"{release}\";\n{code}}})();\n"
        ))
    };
    let [app_name, css_name] = ["js", "css"].map(|extension| format!("app-{release}.{extension}"));
    let solver_address = format!("{SOLVER}?release={release}");
    let kept = [
        "index.html",
        &app_name,
        &css_name,
        &solver_address,
        "icon.svg",
        "icon.png",
        "app.webmanifest",
    ];
    let keeper = format!("const FILES = {};\n{keeper}", serde_json::to_string(&kept)?);
    let (app, solver) = (script(&app), script(&solver));
    for (name, text) in [
        (OFFLINE, one_file(&page, &icon, &css, &app, &solver)?),
        ("index.html", replaced(&page, &[("app.js", &app_name), ("app.css", &css_name)])?),
        ("keeper.js", script(&keeper)),
        (ELEMENT, script(&element)),
        (SOLVER, solver),
        (&app_name, app),
        (&css_name, css),
    ] {
        fs::write(site.join(name), text)?;
    }
    Ok(())
}

/// A module's wasm, its glue and our script for it, in place of what wasm-bindgen wrote.
fn module(root: &Path, site: &Path, name: &str) -> Result<String> {
    let (glue, wasm) = (site.join(format!("{name}.js")), site.join(format!("{name}_bg.wasm")));
    let mut bytes = fs::read(&wasm).context("Trunk built no wasm")?;
    let bindings = number_imports(&mut bytes, &read(&glue)?);
    let packed = BASE64_STANDARD.encode(lzma(&bytes)?);
    let ours = |name: &str| read(&root.join(format!("web/script/{name}.js")));
    let code = compact_js(&[bindings, ours("unpack")?, ours("instantiate")?, ours(name)?].concat());
    fs::remove_file(glue).and(fs::remove_file(wasm))?;
    Ok(format!("const PACKED_WASM = \"{packed}\";\nconst WASM_BYTES = {};\n{code}", bytes.len()))
}

fn one_file(page: &str, icon: &str, css: &str, app: &str, solver: &str) -> Result<String> {
    let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(icon));
    let scripts = format!(
        "<script type=\"text/plain\" id=\"solver\">{solver}</script>\n<script>{app}</script>\n</body>"
    );
    let css = replaced(css, &[("icon.svg", &icon)])?;
    replaced(
        page,
        &[
            (r#"<link rel="apple-touch-icon" href="icon.png" />"#, ""),
            (r#"<link rel="manifest" href="app.webmanifest" />"#, ""),
            (r#"<link rel="stylesheet" href="app.css" />"#, &format!("<style>{css}</style>")),
            (r#"<script src="app.js" defer></script>"#, ""),
            ("icon.svg", &icon),
            ("</body>", &scripts),
        ],
    )
}

fn replaced(page: &str, changes: &[(&str, &str)]) -> Result<String> {
    changes.iter().try_fold(page.into(), |page: String, (from, to)| {
        ensure!(page.contains(from), "the page or its styles no longer have {from}");
        Ok(page.replace(from, to))
    })
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
