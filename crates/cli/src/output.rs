use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Counts to 1000. It draws on standard error, and only if that is a terminal.
pub fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {elapsed} {msg}").expect("the template is valid");
    ProgressBar::new(1000).with_style(style)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}
