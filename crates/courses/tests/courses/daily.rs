//! The daily puzzle is the same in every release, and its minimum is quickly proved.

use std::collections::BTreeSet;

use permuzzle_courses::Day;
use permuzzle_engine::{Job, Solver, Tables, notation::write_position};

/// 1 January 2027, a Friday.
const NEW_YEAR: u32 = 20_819;

fn written(day: Day) -> String {
    let board = day.puzzle();
    format!("{}\t{}", board.puzzle(), write_position(board.pieces()))
}

#[test]
fn each_sample_day_still_has_its_puzzle() {
    let samples = include_str!("daily.tsv").lines().filter(|line| !line.starts_with('#'));
    let samples = Vec::from_iter(samples.map(|line| Vec::from_iter(line.splitn(3, '\t'))));
    assert_eq!(samples.len(), 56);
    for sample in samples {
        assert_eq!(written(Day(sample[1].parse().unwrap())), sample[2], "{}", sample[0]);
    }
}

#[test]
fn a_year_has_few_repeats_and_each_day_has_a_proved_minimum_of_three_moves_or_more() {
    let mut tables = Tables::default();
    let days = (NEW_YEAR..NEW_YEAR + 365).map(Day);
    for day in days.clone() {
        let mut job = Job::new(&day.puzzle(), Solver::Optimal, 60.0).unwrap();
        job.advance(&mut tables, || 0.0, f64::INFINITY);
        assert!(job.progress().is_exact() && job.progress().found >= 3, "{day:?}");
    }
    assert!(BTreeSet::from_iter(days.map(written)).len() > 330);
}
