//! The names of the site's files that do not depend on their content.

pub const ELEMENT: &str = "permuzzle.js";
pub const ELEMENT_SOLVER: &str = "permuzzle-solver.js";
pub const ELEMENT_EXPLORE: &str = "permuzzle-explore.js";
pub const ENGINE: &str = "permuzzle-engine.js";
/// How the names of the early board's files begin. The app has no need of them once it is kept.
pub const EARLY: &str = "early";
/// How the name of the scanner's script begins.
pub const SCANNER: &str = "scanner";
/// With `.js`, the name of the script that any language but English needs.
pub const TRANSLATOR: &str = "permuzzle-translator";
/// How the name of a language's own script begins. Its code follows.
pub const CATALOGUE: &str = "permuzzle-lang-";
/// The name at which browsers look for each new release, and which therefore must stay.
pub const SERVICE_WORKER: &str = "keeper.js";
pub const ONE_FILE: &str = "permuzzle-offline.html";
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";
pub const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

/// Whether the app needs this file of the site in order to work offline.
pub fn is_needed_by_app(name: &str) -> bool {
    ["index.html", "app.webmanifest"].contains(&name)
        || ["app-", "solver-", "icon."].iter().any(|start| name.starts_with(start))
}

pub fn is_for_languages(name: &str) -> bool {
    name.starts_with(TRANSLATOR) || name.starts_with(CATALOGUE)
}

/// Whether the service worker keeps this file once it has been asked for: the scanner, the
/// languages, the articles, and what they and Share's preview use.
pub fn is_kept_on_demand(name: &str) -> bool {
    let is_page = name.ends_with(".html") && ![ONE_FILE, "index.html"].contains(&name);
    is_page
        || name.starts_with(SCANNER)
        || is_for_languages(name)
        || [ELEMENT, ELEMENT_SOLVER, ELEMENT_EXPLORE, "embed.js", "article.css"].contains(&name)
}
