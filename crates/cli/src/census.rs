//! `permuzzle census`.

use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use permuzzle_engine::{
    Board, Error, Goal, Puzzle,
    maths::{Census, Level},
    text,
};
use permuzzle_messages::{Language, t};
use serde_json::json;

use crate::{
    arguments,
    output::{Status, print_json, print_refusal, progress_bar},
};

pub fn run(arguments: &arguments::Census, language: &Language) -> Result<Status> {
    let board = match read_board(arguments).and_then(|board| board.with_only(&arguments.only.moves))
    {
        Ok(board) => board,
        Err(error) => {
            print_refusal(error.message(), arguments.json, language)?;
            return Ok(Status::BadInput);
        }
    };
    let mut census = match Census::new(&board, 0) {
        Ok(census) => census,
        Err(refusal) => {
            print_refusal(refusal.message(), arguments.json, language)?;
            return Ok(Status::OutOfTimeOrMemory);
        }
    };
    let bar = progress_bar();
    while !census.advance() {
        bar.set_position((1000.0 * census.share_done()) as u64);
    }
    bar.finish_and_clear();
    print_levels(board.puzzle(), census.levels(), arguments.json, language)?;
    Ok(Status::Answered)
}

fn read_board(arguments: &arguments::Census) -> Result<Board, Error> {
    let puzzle: Puzzle = arguments.puzzle.parse()?;
    match &arguments.pieces {
        // Tiles may repeat only beside a goal, so a list that has repeats is its own.
        Some(pieces) if puzzle.needs_goal_for_repeats() => {
            let usual = Board::read(puzzle.clone(), pieces, "");
            usual.or_else(|error| Board::read(puzzle, pieces, pieces).map_err(|_| error))
        }
        Some(pieces) => Board::read(puzzle, pieces, ""),
        None => Board::solved(puzzle, Goal::Ascending, arguments.size),
    }
}

fn print_levels(
    puzzle: &Puzzle,
    levels: &[Level],
    as_json: bool,
    language: &Language,
) -> Result<()> {
    let counts = Vec::from_iter(levels.iter().map(|level| level.count));
    let total: u32 = counts.iter().sum();
    let farthest = levels.len() - 1;
    if as_json {
        let hardest = &levels[farthest].examples;
        return print_json(&json!({ "counts": counts, "total": total, "hardest": hardest }));
    }
    print_row(
        t!(language, cli_distance_heading),
        &t!(language, cli_positions_heading),
        &t!(language, cli_example_heading),
        language,
    )?;
    for (distance, level) in levels.iter().enumerate() {
        print_row(
            distance,
            &t!(language, cli_position_count, count = level.count),
            &level.examples[0],
            language,
        )?;
    }
    let length = text::move_count(puzzle, farthest);
    Ok(writeln!(io::stdout(), "{}", t!(language, cli_census_total, total, length))?)
}

fn print_row(
    distance: impl Display,
    positions: &str,
    example: &str,
    language: &Language,
) -> io::Result<()> {
    let right = |text: &str, width| pad_str(text, width, Alignment::Right, None).into_owned();
    let distance =
        right(&distance.to_string(), measure_text_width(&t!(language, cli_distance_heading)));
    writeln!(io::stdout(), "{distance}  {}  {example}", right(positions, 11))
}
