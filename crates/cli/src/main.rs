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
    language::follow_option();
    let result = match Arguments::read().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Analyze(arguments) => analyze::run(&arguments),
        Command::Census(arguments) => census::run(&arguments),
        Command::Scramble(arguments) => scramble::run(&arguments),
        Command::Draw(arguments) => draw::run(&arguments),
    };
    let status = match result {
        Ok(status) => status,
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => Status::Answered,
        Err(error) => {
            print_error(reason(&error));
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
