//! Setting up on machines that are made of stand-in programs, which note how they are called.
#![cfg(unix)]

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Command,
};

/// Installers leave a working stand-in in the folder that is their last argument.
const PRELUDE: &str = r#"#!/bin/sh
for folder; do :; done
install() {
  /bin/mkdir -p "$folder/bin"
  /bin/cp "$MACHINE/good/$1" "$folder/bin"
}
"#;

const TRUNK: &str = r#"
case "${NO_COLOR-false}" in true | false) ;; *) exit 2 ;; esac
[ "$1" = --version ] && echo trunk 0.21.14 && exit
echo "trunk $* with NO_COLOR=$NO_COLOR" >> "$MACHINE/log""#;

const CARGO: &str = r#"
echo "cargo $*" >> "$MACHINE/log"
case "$2" in
  trunk) install trunk ;;
  *) exit 1 ;;
esac"#;

const NPM: &str = r#"
echo "npm $*" >> "$MACHINE/log"
case "$4" in
  esbuild@*) install esbuild; /bin/mkdir "$folder/node_modules"; /bin/mv "$folder/bin" "$folder/node_modules/.bin" ;;
  *) exit 1 ;;
esac"#;

struct Machine(PathBuf);

struct Run {
    succeeded: bool,
    said: String,
    /// A line for each installer or build that was started.
    calls: Vec<String>,
}

impl Machine {
    /// A machine with rustup, Cargo and npm, and no wasm target.
    fn ordinary(name: &str) -> Self {
        let machine = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
        let _ = fs::remove_dir_all(&machine.0);
        machine.write("good/trunk", TRUNK);
        machine.write("good/esbuild", "echo 0.28.0");
        machine.add("npm", NPM);
        machine.add("cargo", CARGO);
        machine.add("rustc", r#"echo "$MACHINE/wasm-target""#);
        machine.add(
            "rustup",
            r#"echo "rustup $*" >> "$MACHINE/log"; /bin/mkdir "$MACHINE/wasm-target""#,
        );
        machine
    }

    /// Puts a program on the PATH.
    fn add(&self, program: &str, script: &str) {
        self.write(&format!("bin/{program}"), script);
    }

    fn write(&self, path: &str, script: &str) {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // A shell writes it, since a file that another thread's child still has open cannot be run.
        let write = Command::new("/bin/sh")
            .args(["-c", r#"printf '%s\n' "$0" > "$1""#, &format!("{PRELUDE}{script}")])
            .arg(&path)
            .status();
        assert!(write.unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn xtask(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Run {
        let log = self.0.join("log");
        fs::write(&log, "").unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args(arguments)
            .env("PATH", self.0.join("bin"))
            .env("MACHINE", &self.0)
            .env("PERMUZZLE_TOOLS", self.0.join("cache"))
            // The real Cargo still reads the workspace, and needs the real compiler for that.
            .env("RUSTC", Path::new(env!("CARGO")).with_file_name("rustc"))
            .env_remove("NO_COLOR")
            .env_remove("CHROMIUM")
            .envs(variables.iter().copied())
            .output()
            .unwrap();
        Run {
            succeeded: output.status.success(),
            said: String::from_utf8(output.stderr).unwrap(),
            calls: fs::read_to_string(log).unwrap().lines().map(String::from).collect(),
        }
    }
}

impl Run {
    fn assert_calls(&self, starts: &[&str]) {
        let matches = self.calls.len() == starts.len()
            && self.calls.iter().zip(starts).all(|(call, start)| call.starts_with(start));
        assert!(self.succeeded && matches, "{:#?}\n{}", self.calls, self.said);
    }

    fn assert_refusal(&self, words: &str) {
        assert!(!self.succeeded && self.said.contains(words), "{}", self.said);
    }
}

const FIRST_RUN: [&str; 4] = [
    "rustup target add wasm32-unknown-unknown",
    "npm install --no-audit --no-fund esbuild@0.28",
    "cargo install trunk --version 0.21.14",
    "trunk serve",
];

#[test]
fn with_no_micromamba_rustup_npm_and_cargo_install_what_serve_needs_once() {
    let machine = Machine::ordinary("no-micromamba");
    let first = machine.xtask(&["serve"], &[]);
    first.assert_calls(&FIRST_RUN);
    assert!(first.said.contains("waiting some minutes for trunk to compile"), "{}", first.said);
    machine.xtask(&["serve", "--port", "8000"], &[]).assert_calls(&["trunk serve --port 8000"]);
}

#[test]
fn tools_of_the_wrong_version_are_passed_over() {
    let machine = Machine::ordinary("old-tools");
    machine.add("trunk", "echo trunk 0.17.5");
    machine.add("esbuild", "echo 0.17.0");
    machine.xtask(&["serve"], &[]).assert_calls(&FIRST_RUN);
}

#[test]
fn a_good_trunk_on_the_path_is_used_whatever_no_color_says() {
    let machine = Machine::ordinary("no-color");
    machine.add("trunk", TRUNK);
    let first = machine.xtask(&["serve"], &[("NO_COLOR", "1")]);
    first.assert_calls(&[FIRST_RUN[0], FIRST_RUN[1], "trunk serve with NO_COLOR=true"]);
    for (ours, trunks) in [("true", "true"), ("yes", "true"), ("", "false")] {
        let run = machine.xtask(&["serve"], &[("NO_COLOR", ours)]);
        run.assert_calls(&[&format!("trunk serve with NO_COLOR={trunks}")]);
    }
}

#[test]
fn micromamba_comes_first_and_cargo_stands_in_when_it_fails() {
    for (outcome, rest) in [("install trunk", &FIRST_RUN[3..]), ("exit 1", &FIRST_RUN[2..])] {
        let machine = Machine::ordinary("micromamba");
        machine.add("esbuild", "echo 0.28.0");
        fs::create_dir(machine.0.join("wasm-target")).unwrap();
        machine.add("micromamba", &format!(r#"echo "micromamba $*" >> "$MACHINE/log"; {outcome}"#));
        machine.xtask(&["serve"], &[]).assert_calls(&[&["micromamba create"], rest].concat());
    }
}

#[test]
fn a_wasm_opt_that_is_missing_or_old_is_left_out_with_one_line() {
    for (version, state) in [(None, "is not installed"), (Some(108), "is version 108")] {
        let machine = Machine::ordinary("optimiser");
        if let Some(version) = version {
            machine.add("wasm-opt", &format!("echo wasm-opt version {version}"));
        }
        // Only the start of a build can run here, as there is no real compiler.
        let run = machine.xtask(&["dist"], &[]);
        let lines = Vec::from_iter(run.said.lines().filter(|line| line.contains("wasm-opt")));
        assert!(matches!(lines[..], [line] if line.contains(state)), "{}", run.said);
        assert!(run.calls.iter().any(|call| call.starts_with("cargo rustc")), "{:#?}", run.calls);
    }
}

#[test]
fn with_neither_npm_nor_micromamba_the_refusal_says_how_to_get_esbuild() {
    let machine = Machine::ordinary("only-rust");
    fs::remove_file(machine.0.join("bin/npm")).unwrap();
    machine.xtask(&["serve"], &[]).assert_refusal("install Node.js or micromamba");
}

#[test]
fn a_missing_browser_or_driver_is_refused_with_its_install_command() {
    let machine = Machine::ordinary("browsers");
    let all_browsers = || machine.xtask(&["test", "--all-browsers"], &[]);
    machine.add("node", "echo v18.19.0");
    all_browsers()
        .assert_refusal("node is version 18.19.0, and >=20.19 is needed: run `nvm install");

    machine.add("node", "echo v22.1.0");
    machine.add("npm", r#"[ "$3" = ci ]"#);
    let named = machine.xtask(&["test"], &[("CHROMIUM", "/no/such/browser")]);
    named.assert_refusal("CHROMIUM names no usable browser");
    if !Path::new("/Applications/Google Chrome.app").exists() {
        all_browsers().assert_refusal("sudo apt-get install chromium");
    }
    for (installed, command) in [
        ("chromium", "sudo apt-get install firefox-esr"),
        ("firefox", "sudo apt-get install webkit2gtk-driver"),
        ("WebKitWebDriver", "sudo apt-get install xvfb"),
        ("Xvfb", "cargo install --locked geckodriver"),
    ] {
        machine.add(installed, "echo 140.0");
        all_browsers().assert_refusal(command);
    }
}
