//! `permuzzle analyze`.

use std::io::{self, Write};

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use permuzzle_engine::{
    Analysis, Board, Error,
    maths::{Permutation, counting},
    notation::{write_cycles, write_position},
};
use permuzzle_messages::{Language, Message, message, t};

use crate::{
    arguments::Analyze,
    output::{Status, print_json, print_refusal},
};

pub fn run(arguments: &Analyze, language: &Language) -> Result<Status> {
    match read_board(arguments, language) {
        Ok(board) if arguments.json => print_json(&Analysis::of(&board, language))?,
        Ok(board) => print_analysis(&board, language)?,
        Err(error) => {
            print_refusal(error.message(), arguments.json, language)?;
            return Ok(Status::BadInput);
        }
    }
    Ok(Status::Answered)
}

fn read_board(arguments: &Analyze, language: &Language) -> Result<Board, Error> {
    arguments.listing.read(
        &arguments.puzzle.parse()?,
        &arguments.position,
        &arguments.goal,
        language,
    )
}

fn print_analysis(board: &Board, language: &Language) -> Result<()> {
    let analysis = Analysis::of(board, language);
    let moved = Permutation::of_position(board).filter(|permutation| permutation.order() > 1);
    // The line has a label of its own.
    let cycles = moved.map(|moved| write_cycles(board.puzzle(), &moved).replace("cycles ", ""));
    let repair =
        analysis.repair.map(|[first, second]| t!(language, cli_repair_swap, first, second));
    let lines = [
        (t!(language, cli_position), Some(write_position(&analysis.position))),
        (t!(language, cli_goal), Some(write_position(&analysis.goal))),
        (t!(language, cli_inversions), analysis.inversions.map(|count| count.to_string())),
        (t!(language, cli_swaps), analysis.swaps.map(|count| count.to_string())),
        (t!(language, cli_cycles), cycles),
        (t!(language, cli_gaps), analysis.gaps.map(|count| count.to_string())),
        (t!(language, cli_repair), repair),
        (t!(language, cli_reachable), Some(reachable_share(board).text(language))),
    ];
    let widest = lines.iter().map(|(label, _)| measure_text_width(label)).max().unwrap_or(0);
    let mut out = io::stdout().lock();
    for (label, value) in lines {
        if let Some(value) = value {
            writeln!(out, "{} {value}", pad_str(&label, widest, Alignment::Left, None))?;
        }
    }
    Ok(writeln!(out, "{}", analysis.reason)?)
}

fn reachable_share(board: &Board) -> Message {
    let arrangements = counting::arrangements(board);
    message!(
        cli_reachable_share,
        reachable = &counting::reachable(board),
        arrangements = &arrangements,
        count = arrangements.to_u64().unwrap_or(u64::MAX),
    )
}
