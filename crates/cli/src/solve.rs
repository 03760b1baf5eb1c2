//! `permuzzle solve`.

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::Result;
use indicatif::ProgressBar;
use permuzzle_engine::{Answer, Board, Found, Job, Progress, Puzzle, Tables, text};
use permuzzle_messages::{Language, t};

use crate::{
    arguments::Solve,
    input::Input,
    output::{Status, print_json, progress_bar, reason},
    threads,
};

/// Work that ends sooner than this shows no progress bar.
const SECONDS_BETWEEN_UPDATES: f64 = 0.25;

pub fn run(arguments: &Solve, language: &Language) -> Result<Status> {
    let board = match read_board(arguments, language) {
        Err(error) if arguments.json => {
            print_json(&Answer::Error { reason: reason(&error).text(language) })?;
            return Ok(Status::BadInput);
        }
        board => board?,
    };
    let mut bar = None;
    let report = |share: f64, bounds: String| {
        let bar = bar.get_or_insert_with(progress_bar);
        bar.set_position((1000.0 * share) as u64);
        bar.set_message(bounds);
    };
    let answer = solve(&board, arguments, &mut Tables::default(), report, language);
    bar.inspect(ProgressBar::finish_and_clear);
    if arguments.json {
        print_json(&answer)
    } else {
        print_prose(board.puzzle(), &answer, language)
    }?;
    Ok(match answer {
        Answer::Solved(_) => Status::Answered,
        Answer::Unsolvable { .. } => Status::Unsolvable,
        Answer::Error { .. } => Status::BadInput,
        Answer::Limit(_) | Answer::Unknown { .. } => Status::OutOfTimeOrMemory,
    })
}

fn read_board(arguments: &Solve, language: &Language) -> Result<Board> {
    let puzzle = arguments.puzzle.as_deref().unwrap_or_default().parse()?;
    let position = match &arguments.file {
        Some(path) => Input::open(path, language)?.whole(language)?,
        None => arguments.position.clone().unwrap_or_default(),
    };
    Ok(arguments.listing.read(&puzzle, &position, &arguments.goal, &arguments.only, language)?)
}

/// A long search calls `report` with the share of its time that has gone, and its bounds in words.
pub fn solve(
    board: &Board,
    arguments: &Solve,
    tables: &mut Tables,
    mut report: impl FnMut(f64, String),
    language: &Language,
) -> Answer {
    let began = Instant::now();
    let clock = || began.elapsed().as_secs_f64();
    let seconds = arguments.seconds.unwrap_or(arguments.solver.usual_seconds());
    let mut job = match Job::new(board, arguments.solver, seconds) {
        Ok(job) => job,
        Err(_) => return Answer::Unsolvable { reason: text::verdict(board).text(language) },
    };
    let count = arguments.threads.map_or_else(threads::usual_count, usize::from);
    let mut reported = 0.0;
    threads::finish(&mut job, tables, count, clock, |Progress { at_least, found }| {
        if clock() >= reported + SECONDS_BETWEEN_UPDATES {
            reported = clock();
            report(reported / seconds, t!(language, cli_progress, at_least, found));
        }
    });
    job.answer(1000.0 * clock(), language)
}

fn print_prose(puzzle: &Puzzle, answer: &Answer, language: &Language) -> Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    match answer {
        Answer::Solved(found) | Answer::Limit(found) => {
            let Found { moves, length, lower_bound, steps, .. } = found;
            if matches!(answer, Answer::Limit(_)) {
                writeln!(out, "{}", t!(language, cli_no_proof))?;
            }
            let progress = Progress { at_least: *lower_bound, found: *length };
            writeln!(out, "{}", text::quality(puzzle, progress).text(language))?;
            writeln!(out, "{}", moves.join(" "))?;
            for (number, step) in (1..).zip(steps) {
                writeln!(out, "{number:3}. {} [{}]", step.say, step.moves.join(" "))?;
            }
        }
        Answer::Unsolvable { reason } | Answer::Unknown { reason } | Answer::Error { reason } => {
            writeln!(out, "{reason}")?
        }
    }
    Ok(out.flush()?)
}
