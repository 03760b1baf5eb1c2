//! `permuzzle scramble`.

use std::{
    io::{self, Write},
    time::Instant,
};

use anyhow::{Context, Result};
use permuzzle_engine::{
    Board, Constraint, Generated, Generator, Goal, Puzzle, Remark, Tables, notation::write_position,
};
use permuzzle_messages::{Language, t};

use crate::{
    arguments::Scramble,
    output::{Status, print_error},
};

pub fn run(arguments: &Scramble, language: &Language) -> Result<Status> {
    let puzzle: Puzzle = arguments.puzzle.parse()?;
    let solved =
        Board::solved(puzzle.clone(), Goal::read(&puzzle, &arguments.goal.text)?, arguments.size)?
            .with_only(&arguments.only.moves)?;
    let seed = match arguments.seed {
        Some(seed) => seed,
        None => getrandom::u64().with_context(|| t!(language, cli_no_seed))?,
    };
    let Some(distance) = arguments.distance else {
        return print_position(&write_position(solved.scrambled(seed).pieces()));
    };
    let generated = generate(&solved, distance, seed, arguments.seconds);
    if let Some(position) = generated.positions.first() {
        return print_position(position);
    }
    let remark = generated.remark.unwrap_or(Remark::TooDeep);
    print_error(remark.message(&puzzle), language);
    Ok(if remark == Remark::TooDeep { Status::OutOfTimeOrMemory } else { Status::BadInput })
}

fn generate(solved: &Board, distance: u32, seed: u64, seconds: f64) -> Generated {
    let mut generator = Generator::new(solved, Constraint::Distance(distance), 1, seed);
    let mut tables = Tables::default();
    let began = Instant::now();
    let mut clock = || began.elapsed().as_secs_f64();
    while !generator.advance(&mut tables, &mut clock) && clock() < seconds {}
    generator.generated()
}

fn print_position(position: &str) -> Result<Status> {
    writeln!(io::stdout(), "{position}")?;
    Ok(Status::Answered)
}
