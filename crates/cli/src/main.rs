//! The `permuzzle` command line.

mod analyze;
mod arguments;
mod batch;
mod census;
mod draw;
mod input;
mod language;
mod output;
mod scramble;
mod solve;
mod threads;

use std::{io, process::ExitCode};

use crate::{
    arguments::{Arguments, Command},
    output::{Status, print_error, reason},
};

fn main() -> ExitCode {
    let language = language::requested();
    language::load(language);
    let result = match Arguments::read().command {
        Command::Solve(arguments) => match &arguments.batch {
            Some(path) => batch::run(path, &arguments, language).map(|()| Status::Answered),
            None => solve::run(&arguments, language),
        },
        Command::Analyze(arguments) => analyze::run(&arguments, language),
        Command::Census(arguments) => census::run(&arguments, language),
        Command::Scramble(arguments) => scramble::run(&arguments, language),
        Command::Draw(arguments) => draw::run(&arguments, language),
    };
    let status = match result {
        Ok(status) => status,
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => Status::Answered,
        Err(error) => {
            print_error(reason(&error), language);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
