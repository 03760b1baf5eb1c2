//! `permuzzle analyze`.

use std::io::{self, Write};

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use permuzzle_engine::{
    Analysis, Board, Error,
    maths::{GroupFacts, Orbit, OrbitGroup, Permutation, counting},
    notation::{write_cycles, write_list, write_position},
};
use permuzzle_messages::{Argument, Language, Message, message, t};

use crate::{
    arguments::Analyze,
    output::{Status, print_json, print_refusal},
};

pub fn run(arguments: &Analyze, language: &Language) -> Result<Status> {
    let board = match read_board(arguments, language) {
        Ok(board) => board,
        Err(error) => {
            print_refusal(error.message(), arguments.json, language)?;
            return Ok(Status::BadInput);
        }
    };
    let analysis = Analysis::of(&board, language);
    if arguments.json {
        print_json(&analysis)
    } else {
        print_analysis(&board, &analysis, language)
    }?;
    Ok(if analysis.solvable.is_some() { Status::Answered } else { Status::OutOfTimeOrMemory })
}

fn read_board(arguments: &Analyze, language: &Language) -> Result<Board, Error> {
    arguments.listing.read(
        &arguments.puzzle.parse()?,
        &arguments.position,
        &arguments.goal,
        &arguments.only,
        language,
    )
}

fn print_analysis(board: &Board, analysis: &Analysis, language: &Language) -> Result<()> {
    let moved = Permutation::of_position(board).filter(|permutation| permutation.order() > 1);
    // The line has a label of its own.
    let cycles = moved.map(|moved| write_cycles(board.puzzle(), &moved).replace("cycles ", ""));
    let repair =
        analysis.repair.map(|[first, second]| t!(language, cli_repair_swap, first, second));
    let reachable = analysis.reachable.as_deref().map(|digits| reachable_share(board, digits));
    let mut lines = vec![
        (t!(language, cli_position), Some(write_position(&analysis.position))),
        (t!(language, cli_goal), Some(write_position(&analysis.goal))),
        (t!(language, cli_inversions), analysis.inversions.map(|count| count.to_string())),
        (t!(language, cli_swaps), analysis.swaps.map(|count| count.to_string())),
        (t!(language, cli_cycles), cycles),
        (t!(language, cli_gaps), analysis.gaps.map(|count| count.to_string())),
        (t!(language, cli_repair), repair),
        (t!(language, cli_reachable), reachable.map(|share| share.text(language))),
    ];
    if let Some(GroupFacts { order, orbits, .. }) = &analysis.group {
        lines.push((
            t!(language, cli_group),
            Some(t!(language, verbatim, text = Argument::Decimal(order.clone()))),
        ));
        for orbit in orbits.iter().filter(|orbit| orbit.places.len() > 1) {
            let blocks =
                Vec::from_iter(orbit.blocks.iter().map(|block| in_braces(block))).join(" ");
            lines.push((t!(language, cli_orbit), Some(orbit_group(orbit).text(language))));
            lines.push((t!(language, cli_blocks), Some(blocks).filter(|it| !it.is_empty())));
        }
    }
    let widest = lines.iter().map(|(label, _)| measure_text_width(label)).max().unwrap_or(0);
    let mut out = io::stdout().lock();
    for (label, value) in lines {
        if let Some(value) = value {
            writeln!(out, "{} {value}", pad_str(&label, widest, Alignment::Left, None))?;
        }
    }
    Ok(writeln!(out, "{}", analysis.reason)?)
}

fn in_braces(places: &[i16]) -> String {
    format!("{{{}}}", write_list(places))
}

fn orbit_group(orbit: &Orbit) -> Message {
    let group = match orbit.group {
        OrbitGroup::Symmetric => "symmetric",
        OrbitGroup::Alternating => "alternating",
        OrbitGroup::Other => "other",
    };
    let order = Argument::Decimal(orbit.order.clone());
    message!(cli_orbit_group, group, places = in_braces(&orbit.places), order)
}

fn reachable_share(board: &Board, digits: &str) -> Message {
    let arrangements = counting::arrangements(board);
    message!(
        cli_reachable_share,
        reachable = Argument::Decimal(digits.into()),
        arrangements = &arrangements,
        count = arrangements.to_u64().unwrap_or(u64::MAX),
    )
}
