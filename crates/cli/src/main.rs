//! The `permuzzle` command line.

mod arguments;
mod input;
mod output;
mod solve;
mod study;

use std::{
    fs,
    io::{self, Write},
    process::ExitCode,
    time::Instant,
};

use anyhow::{Context, Result};
use permuzzle_engine::{
    Board, Goal, History, Made, Order, Tables, Wish,
    notation::{Switches, read_sequence, write_position},
};

use crate::arguments::{Arguments, Command, Draw, Scramble};

const BAD_INPUT: u8 = 2;
/// Out of time or memory.
const OUT_OF_ROOM: u8 = 3;

fn main() -> ExitCode {
    let outcome = match Arguments::read().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Analyze(arguments) => study::analyze(&arguments),
        Command::Census(arguments) => study::census(&arguments),
        Command::Scramble(arguments) => scramble(&arguments),
        Command::Draw(arguments) => draw(&arguments).map(|()| 0),
    };
    match outcome {
        Ok(status) => ExitCode::from(status),
        // The reader, such as `head`, has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_broken_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn is_broken_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

fn scramble(arguments: &Scramble) -> Result<u8> {
    let puzzle = arguments.puzzle.parse()?;
    let solved = Board::solved(puzzle, Goal::read(puzzle, &arguments.goal.text)?, arguments.size)?;
    let seed = match arguments.seed {
        Some(seed) => seed,
        None => getrandom::u64().context("the system gave no random seed; pass --seed")?,
    };
    let Some(distance) = arguments.distance else {
        writeln!(io::stdout(), "{}", write_position(solved.scrambled(seed).pieces()))?;
        return Ok(0);
    };
    let (mut order, began) =
        (Order::new(&solved, Wish::Distance(distance), 1, seed), Instant::now());
    let (mut tables, mut clock) = (Tables::default(), || began.elapsed().as_secs_f64());
    while !order.advance(&mut tables, &mut clock) && clock() < arguments.seconds {}
    let (why, status) = match order.made() {
        Made::Positions(positions, _) => {
            return Ok(writeln!(io::stdout(), "{}", positions[0]).map(|()| 0)?);
        }
        Made::Unmeetable(why) => (why, BAD_INPUT),
        Made::TooDeep(why) => (why, OUT_OF_ROOM),
    };
    eprintln!("error: {why}");
    Ok(status)
}

fn draw(arguments: &Draw) -> Result<()> {
    let puzzle = arguments.puzzle.parse()?;
    let mut history =
        History::new(arguments.listing.read(puzzle, &arguments.position, &arguments.goal)?);
    let switches = Switches::read("", &arguments.letters)?;
    history.plan(&read_sequence(history.start(), &arguments.moves, &mut Vec::new(), switches)?)?;
    let (svg, path) = (permuzzle_scene::figure(&history), &arguments.output);
    if input::is_standard_stream(path) {
        return Ok(io::stdout().write_all(svg.as_bytes())?);
    }
    fs::write(path, svg).with_context(|| format!("cannot write {}", path.display()))
}
