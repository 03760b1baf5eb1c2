//! The names of the site's files that do not depend on their content.

pub const ELEMENT: &str = "permuzzle.js";
pub const ELEMENT_SOLVER: &str = "permuzzle-solver.js";
/// How the name of the QR reader's script begins.
pub const SCANNER: &str = "scanner";
/// Browsers look for a new release at the address that they registered, so this name must stay.
pub const SERVICE_WORKER: &str = "keeper.js";
pub const NOTICES: &str = "THIRD-PARTY-NOTICES.txt";
pub const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

/// Whether the app needs this file of the site in order to work offline.
pub fn is_needed_by_app(name: &str) -> bool {
    ["index.html", "app.webmanifest"].contains(&name)
        || ["app-", "solver-", "icon."].iter().any(|start| name.starts_with(start))
}
