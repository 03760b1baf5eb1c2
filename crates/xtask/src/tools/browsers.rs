//! Node.js, the browsers and their drivers.

use std::fs;

use anyhow::{Context, Result, ensure};

use super::{
    install::{Source, run_installer},
    tool::Tool,
};
use crate::workspace::Workspace;

const NODE: Tool = Tool {
    program: "node",
    versions: ">=20.19",
    sources: &[Source::Conda { folder: "node-22", packages: &["nodejs=22"] }],
    advice: "run `nvm install 22` or `brew install node`, or get it from https://nodejs.org",
};

/// The first version with all the CSS that the app uses. The headless shell has no windows of its own
/// to draw, and runs the journeys in about two thirds of the time.
const CHROMIUM: Tool = Tool {
    program: "chromium-headless-shell",
    versions: ">=111",
    sources: &[Source::Debian("chromium-headless-shell")],
    advice: "run `sudo apt-get install chromium` or `npx --prefix tests playwright install \
             chromium`, or set CHROMIUM to the path of Chromium or Chrome",
};

const CHROMIUM_NAMES: [&str; 5] = [
    CHROMIUM.program,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const FIREFOX: Tool = Tool {
    program: "firefox",
    versions: ">=121",
    sources: &[Source::Debian("firefox-esr")],
    advice: "run `sudo apt-get install firefox-esr`",
};

const GECKODRIVER: Tool = Tool {
    program: "geckodriver",
    versions: ">=0.36",
    sources: &[
        Source::Conda { folder: "geckodriver", packages: &["geckodriver"] },
        Source::Crate { name: "geckodriver", version: "0.36.0", options: &["--locked"] },
    ],
    advice: "run `cargo install --locked geckodriver`",
};

/// Node.js, and the packages in tests/.
pub fn for_scripts(workspace: &Workspace) -> Result<()> {
    NODE.require(workspace)?;
    let changed = |file| fs::metadata(workspace.root.join("tests").join(file))?.modified();
    if changed("node_modules/.package-lock.json").ok() < changed("package-lock.json").ok() {
        run_installer(workspace.npm()?.args(["ci", "--no-audit", "--no-fund"]), 10)?;
    }
    Ok(())
}

pub fn for_browser_tests(workspace: &Workspace) -> Result<()> {
    for_scripts(workspace)?;
    chromium(workspace)
}

/// Firefox and WebKitGTK with their WebDriver servers. WebKitGTK has no headless mode, so Xvfb too.
pub fn for_other_browsers(workspace: &Workspace) -> Result<()> {
    FIREFOX.require(workspace)?;
    // These two have no option that gives a version.
    for (program, package) in [("WebKitWebDriver", "webkit2gtk-driver"), ("Xvfb", "xvfb")] {
        let advice = format!("{program} is not installed: run `sudo apt-get install {package}`");
        if workspace.which(program).is_none() {
            ensure!(Source::Debian(package).install(workspace).context(advice.clone())?, advice);
        }
    }
    GECKODRIVER.require(workspace)
}

/// Finds or installs the tests' browser: the one that `CHROMIUM` names, or the system's, or else
/// Playwright's own.
fn chromium(workspace: &Workspace) -> Result<()> {
    let shell = &workspace.shell;
    let find = |program: &str| Tool { program, ..CHROMIUM }.find(workspace);
    if let Ok(chosen) = shell.var("CHROMIUM") {
        return find(&chosen).context("CHROMIUM names no usable browser");
    }
    let program = match CHROMIUM_NAMES.into_iter().find(|name| find(name).is_ok()) {
        Some(name) => name,
        None => match CHROMIUM.require(workspace) {
            Ok(()) => CHROMIUM.program,
            Err(missing) => {
                let download = workspace.npm()?.args(["exec", "playwright", "install", "chromium"]);
                return run_installer(download, 10).context(missing);
            }
        },
    };
    shell.set_var("CHROMIUM", workspace.which(program).context("the browser has gone")?);
    Ok(())
}
