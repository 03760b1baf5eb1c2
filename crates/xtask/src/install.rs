//! Finds each tool, or installs it: from conda-forge if micromamba is there, which takes seconds,
//! and otherwise with rustup, Cargo and npm.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail};

use crate::{WASM, shell::Shell};

const CONDA_RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";
/// The last release of the crate that builds Binaryen from source.
const WASM_OPT_CRATE: &str = "0.116.1";
const GECKODRIVER: &str = "0.36.0";
const CARGO_FUZZ: &str = "0.13.1";
const OLDEST_NODE: u32 = 20;

/// The wasm target, Trunk, wasm-opt and wasm-bindgen.
pub fn web_tools(shell: &mut Shell) -> Result<()> {
    if !has_wasm_target(shell) {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
        if !from_conda(shell, &format!("rust-{CONDA_RUST}"), &[&packages[0], &packages[1]])? {
            shell
                .run_within(5, "rustup", &["target", "add", WASM])
                .with_context(|| format!("Rust lacks its {WASM} target"))?;
        }
    }
    if shell.find("trunk").is_none() && !from_conda(shell, "trunk", &[&format!("trunk={TRUNK}")])? {
        from_crate(shell, "trunk", TRUNK, &["--locked"])?;
    }
    if shell.find("wasm-opt").is_none() && !from_conda(shell, "binaryen", &["binaryen"])? {
        from_crate(shell, "wasm-opt", WASM_OPT_CRATE, &["--locked"])?;
    }
    // The generator must match the library exactly.
    let version = locked_version(&shell.root, "wasm-bindgen")?;
    if shell.read("wasm-bindgen", &["--version"]) != Some(format!("wasm-bindgen {version}")) {
        from_crate(shell, "wasm-bindgen-cli", &version, &["--bin", "wasm-bindgen"])?;
    }
    Ok(())
}

pub fn linters(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.read("cargo", &[command, "--version"]).is_none() {
            shell
                .run_within(5, "rustup", &["component", "add", component])
                .with_context(|| format!("Rust lacks {component}"))?;
        }
    }
    Ok(())
}

/// Node.js, the packages in tests/, and a Chromium, which the tests find in `CHROMIUM`.
pub fn browser_tools(shell: &mut Shell) -> Result<()> {
    let major =
        |version: String| version.trim_start_matches('v').split('.').next()?.parse::<u32>().ok();
    let has_node = shell.read("node", &["--version"]).and_then(major) >= Some(OLDEST_NODE)
        && shell.find("npm").is_some();
    if !has_node && !from_conda(shell, "node", &["nodejs=22"])? {
        from_debian(shell, &["nodejs", "npm"]).with_context(|| {
            format!("the browser tests need Node.js {OLDEST_NODE} or later, with npm")
        })?;
    }
    let changed = |file: &str| {
        fs::metadata(shell.root.join("tests").join(file)).and_then(|file| file.modified()).ok()
    };
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        shell.run_within(10, "npm", &["--prefix", "tests", "ci", "--no-audit", "--no-fund"])?;
    }
    if std::env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    let names = [
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ];
    let find = |shell: &Shell| names.iter().find_map(|name| shell.find(name));
    match find(shell).or_else(|| from_debian(shell, &["chromium"]).ok().and_then(|()| find(shell)))
    {
        Some(chromium) => shell.set("CHROMIUM", chromium),
        None => shell
            .run_within(
                10,
                "npm",
                &["--prefix", "tests", "exec", "playwright", "install", "chromium"],
            )
            .context("the browser tests need Chromium: install it, or set CHROMIUM to its path")?,
    }
    Ok(())
}

/// Firefox and WebKitGTK with their WebDriver servers. WebKitGTK has no headless mode, so Xvfb too.
pub fn other_browsers(shell: &mut Shell) -> Result<()> {
    let needed: [(&[&str], &str); 3] = [
        (&["firefox", "firefox-esr"], "firefox-esr"),
        (&["WebKitWebDriver"], "webkit2gtk-driver"),
        (&["Xvfb"], "xvfb"),
    ];
    for (programs, package) in needed {
        if programs.iter().all(|program| shell.find(program).is_none()) {
            from_debian(shell, &[package])
                .with_context(|| format!("install {} (in Debian, {package})", programs[0]))?;
        }
    }
    if shell.find("geckodriver").is_none() && !from_conda(shell, "geckodriver", &["geckodriver"])? {
        from_crate(shell, "geckodriver", GECKODRIVER, &["--locked"])?;
    }
    Ok(())
}

pub fn fuzzer(shell: &mut Shell) -> Result<()> {
    if shell.find("cargo-fuzz").is_none() {
        from_crate(shell, "cargo-fuzz", CARGO_FUZZ, &[])?;
    }
    Ok(())
}

fn has_wasm_target(shell: &Shell) -> bool {
    let folder = shell.read("rustc", &["--print", "target-libdir", "--target", WASM]);
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn locked_version(root: &Path, package: &str) -> Result<String> {
    let lock = fs::read_to_string(root.join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let name = format!("name = \"{package}\"");
    let version = lock
        .lines()
        .skip_while(|line| *line != name)
        .nth(1)
        .and_then(|line| line.split('"').nth(1));
    Ok(version.with_context(|| format!("Cargo.lock has no {package}"))?.into())
}

/// Uses a folder of the cache, filling it first unless an earlier run finished doing so.
fn cached(
    shell: &mut Shell,
    name: &str,
    fill: impl FnOnce(&Shell, &str) -> Result<()>,
) -> Result<()> {
    let folder = shell.cache.join(name);
    if !is_cached(shell, name) {
        eprintln!("xtask: installing {name} in {}; this is done once", folder.display());
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir_all(&shell.cache)?;
        fill(shell, &folder.to_string_lossy()).with_context(|| format!("cannot install {name}"))?;
        fs::write(folder.join(".installed"), "")?;
    }
    shell.prefer(&folder);
    Ok(())
}

fn is_cached(shell: &Shell, name: &str) -> bool {
    shell.cache.join(name).join(".installed").exists()
}

/// Returns false if there is no micromamba to do it with.
fn from_conda(shell: &mut Shell, name: &str, packages: &[&str]) -> Result<bool> {
    if !is_cached(shell, name) && shell.find("micromamba").is_none() {
        return Ok(false);
    }
    cached(shell, name, |shell, folder| {
        shell.run_within(
            10,
            "micromamba",
            &[
                &["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge"],
                packages,
            ]
            .concat(),
        )
    })?;
    Ok(true)
}

fn from_crate(shell: &mut Shell, name: &str, version: &str, options: &[&str]) -> Result<()> {
    cached(shell, &format!("{name}-{version}"), |shell, folder| {
        // Light optimisation builds much sooner, and these tools run for only a second or two.
        let install = [
            "install",
            name,
            "--version",
            version,
            "--root",
            folder,
            "--config",
            "profile.release.opt-level=1",
        ];
        shell.run_within(30, "cargo", &[&install, options].concat())
    })
}

/// Only where that needs no password: as root, in a container or on a build machine.
fn from_debian(shell: &Shell, packages: &[&str]) -> Result<()> {
    if shell.find("apt-get").is_none() || shell.read("id", &["-u"]).as_deref() != Some("0") {
        bail!("it cannot be installed from here");
    }
    shell.run_within(5, "apt-get", &["update", "--quiet"])?;
    shell.run_within(
        15,
        "apt-get",
        &[&["install", "--yes", "--quiet", "--no-install-recommends"], packages].concat(),
    )
}
