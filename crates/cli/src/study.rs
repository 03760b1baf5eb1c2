//! `analyze` and `census`.

use std::io::{self, Write};

use anyhow::Result;
use permuzzle_engine::{
    Board, Goal,
    maths::{self, Analysis, Level},
    notation::{write_list, write_position},
    words::{move_count, thousands},
};
use serde_json::json;

use crate::{
    BAD_INPUT, OUT_OF_ROOM,
    arguments::{Analyze, Census},
    output::{print_json, progress_bar},
};

/// These return the exit status.
pub fn analyze(arguments: &Analyze) -> Result<u8> {
    let board = arguments.puzzle.parse();
    let board = match board
        .and_then(|id| arguments.listing.read(id, &arguments.position, &arguments.goal))
    {
        Ok(board) => board,
        Err(error) => return refuse(&error, arguments.json, BAD_INPUT),
    };
    let analysis = Analysis::of(&board);
    if arguments.json {
        return print_json(&analysis).map(|()| 0);
    }
    let cycles = analysis.cycles.filter(|cycles| !cycles.is_empty()).map(|cycles| {
        cycles.iter().map(|cycle| format!("({})", write_list(cycle).replace(',', " "))).collect()
    });
    let counts = [maths::counting::reachable(&board), maths::counting::arrangements(&board)];
    let lines = [
        ("Position", Some(write_position(&analysis.position))),
        ("Goal", Some(write_position(&analysis.goal))),
        ("Inversions", analysis.inversions.map(|count| count.to_string())),
        ("Fewest swaps", analysis.swaps.map(|count| count.to_string())),
        ("Cycles", cycles),
        ("Gaps", analysis.gaps.map(|count| count.to_string())),
        ("Repair", analysis.repair.map(|[a, b]| format!("swap {a} and {b}"))),
        ("Reachable", Some(format!("{} of {} arrangements", counts[0], counts[1]))),
    ];
    let mut out = io::stdout().lock();
    for (name, value) in lines.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        writeln!(out, "{name:13}{value}")?;
    }
    writeln!(out, "{}", analysis.reason)?;
    Ok(0)
}

pub fn census(arguments: &Census) -> Result<u8> {
    let board = arguments.puzzle.parse().and_then(|puzzle| match &arguments.pieces {
        Some(pieces) => Board::read(puzzle, pieces, ""),
        None => Board::solved(puzzle, Goal::Ascending, arguments.size),
    });
    let board = match board {
        Ok(board) => board,
        Err(error) => return refuse(&error, arguments.json, BAD_INPUT),
    };
    let mut census = match maths::Census::new(&board, 0) {
        Ok(census) => census,
        Err(refusal) => return refuse(&refusal, arguments.json, OUT_OF_ROOM),
    };
    let bar = progress_bar();
    while !census.advance() {
        bar.set_position((1000.0 * census.share_done()) as u64);
    }
    bar.finish_and_clear();
    print_census(&board, census.levels(), arguments.json).map(|()| 0)
}

fn print_census(board: &Board, levels: &[Level], json: bool) -> Result<()> {
    let counts: Vec<u64> = levels.iter().map(|level| level.count.into()).collect();
    let (total, worst) = (counts.iter().sum(), levels.len() - 1);
    if json {
        let hardest = &levels[worst].examples;
        return print_json(&json!({ "counts": counts, "total": total, "hardest": hardest }));
    }
    let mut out = io::stdout().lock();
    writeln!(out, "Distance    Positions  Example")?;
    for (distance, level) in levels.iter().enumerate() {
        writeln!(
            out,
            "{distance:8}  {:>11}  {}",
            thousands(level.count.into()),
            level.examples[0]
        )?;
    }
    let most = move_count(board.puzzle(), worst);
    Ok(writeln!(out, "In all: {}. The hardest need {most}.", thousands(total))?)
}

fn refuse(why: &dyn std::error::Error, json: bool, status: u8) -> Result<u8> {
    match json {
        true => print_json(&json!({ "status": "error", "reason": why.to_string() }))?,
        false => eprintln!("error: {why}"),
    }
    Ok(status)
}
