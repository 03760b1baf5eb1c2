//! The app's page, and the whole app as one page that needs no other file.

use anyhow::{Context, Result};
use base64::{Engine, prelude::BASE64_STANDARD};

use super::{folder::SiteFolder, names::is_carried_in_one_file};

/// Where index.html has the lines that differ between the source, the site and the one file.
const HEAD: [&str; 2] = ["<!-- The build puts", "-->"];
const BODY: [&str; 2] = ["<main id=\"source\">", "</main>"];

/// What both pages are made from.
pub struct AppPage {
    /// The text of the source's index.html.
    pub source: String,
    /// What the page says until the app runs.
    pub loading: String,
    /// A pack as JSON. Inside the page, it comes while the network would otherwise be idle, between the
    /// request for the page and the answers to the requests for its files.
    pub pack: String,
    pub script: String,
    pub styles: String,
}

impl AppPage {
    /// Writes the script and the styles, and returns index.html. `core` is fetched along with them.
    pub fn for_site(&self, site: &SiteFolder, core: &str) -> Result<String> {
        let styles = site.write_hashed_as("app", "css", &self.styles)?;
        let script = site.write_hashed("app", &self.script)?;
        let head = [
            r#"<link rel="icon" href="icon.svg" />"#,
            r#"<link rel="apple-touch-icon" href="icon.png" />"#,
            r#"<link rel="manifest" href="app.webmanifest" />"#,
            &format!(r#"<link rel="stylesheet" href="{styles}" />"#),
            &format!(r#"<script src="{script}" defer></script>"#),
            &format!(r#"<link rel="preload" href="{core}" as="script" />"#),
        ];
        self.filled(&head.join("\n    "), "")
    }

    /// The one file. It carries each script that the app may want, to be run only then.
    pub fn in_one_file(&self, site: &SiteFolder, licences: &str) -> Result<String> {
        let icon = BASE64_STANDARD.encode(site.read("icon.svg")?);
        let icon = format!("data:image/svg+xml;base64,{icon}");
        let licences = licences.replace('&', "&amp;").replace('<', "&lt;");
        let head = [
            format!(r#"<link rel="icon" href="{icon}" />"#),
            format!("<style>{}</style>", self.styles.replace("icon.svg", &icon)),
            format!("<template id=\"licences\">\n{licences}</template>"),
        ];
        let mut scripts = String::new();
        for name in site.names()?.iter().filter(|name| is_carried_in_one_file(name)) {
            let text = site.read_text(name)?;
            scripts += &format!("\n<script type=\"text/plain\" id=\"{name}\">{text}</script>");
        }
        scripts += &format!("\n<script id=\"permuzzle-one-file\">{}</script>", self.script);
        self.filled(&head.join("\n"), &scripts)
    }

    fn filled(&self, head: &str, scripts: &str) -> Result<String> {
        let Self { loading, pack, .. } = self;
        let pack =
            format!(r#"<script type="application/json" id="permuzzle-pack">{pack}</script>"#);
        let page = replace_between(&self.source, BODY, &format!("{loading}\n{pack}{scripts}"))?;
        replace_between(&page, HEAD, head)
    }
}

/// Replaces the first run of text from `start` to `end`, with those two.
fn replace_between(text: &str, [start, end]: [&str; 2], new: &str) -> Result<String> {
    let missing = || format!("index.html no longer has {start}…{end}");
    let (before, rest) = text.split_once(start).with_context(missing)?;
    let (_, after) = rest.split_once(end).with_context(missing)?;
    Ok([before, new, after].concat())
}
