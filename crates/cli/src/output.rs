//! What the commands have in common when they answer.

use std::io::{self, Write};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use permuzzle_engine::{Error, Message, cases::Refusal};
use permuzzle_messages::{Language, message, t};
use serde::Serialize;
use serde_json::json;

/// The exit status.
#[derive(Clone, Copy)]
pub enum Status {
    Answered = 0,
    Unsolvable = 1,
    BadInput = 2,
    OutOfTimeOrMemory = 3,
}

/// Counts to 1000. It draws on standard error, and only if that is a terminal.
pub fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {elapsed} {msg}").expect("the template is valid");
    ProgressBar::new(1000).with_style(style)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

pub fn print_error(reason: Message, language: &Language) {
    eprintln!("{}", t!(language, cli_error, reason));
}

/// The engine's own message for one of its errors, or else the error with its causes.
pub fn reason(error: &anyhow::Error) -> Message {
    let own = error.downcast_ref().map(Error::message);
    own.or_else(|| error.downcast_ref().map(Refusal::message))
        .unwrap_or_else(|| message!(verbatim, text = format!("{error:#}")))
}

/// Says why there is no answer: as JSON on standard output, or else on standard error.
pub fn print_refusal(reason: Message, as_json: bool, language: &Language) -> Result<()> {
    if as_json {
        return print_json(&json!({ "status": "error", "reason": reason.text(language) }));
    }
    print_error(reason, language);
    Ok(())
}
