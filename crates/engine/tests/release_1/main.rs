//! A program written against release 1, which must keep compiling and giving the same results.
//!
//! It stands for other people's code, so when it fails, change the engine and leave this as it is.
//! `signatures` and `traits` only have to compile, and `differences` lists the known exceptions.
//! The other modules write a transcript, which is compared with `expected.txt`.
//!
//! `expected.txt` comes from release 1 itself, never from today's engine. After adding a case, run
//! this from the root of the checkout:
//!
//! ```sh
//! here=$PWD/crates/engine/tests/release_1
//! scratch=$(mktemp -d)
//! mkdir "$scratch/old"
//! git archive 9583f2f | tar -x -C "$scratch/old"
//! cargo new --lib "$scratch/program"
//! cd "$scratch/program"
//! cp ../old/Cargo.lock .
//! cargo add --path ../old/crates/engine
//! cargo add serde serde_json
//! mkdir tests
//! cp -r "$here" tests
//! cargo test --test release_1  # Fails, and leaves the new transcript.
//! cp target/tmp/release_1.txt "$here/expected.txt"
//! ```
#![allow(deprecated)]

mod differences;
mod errors;
mod games;
mod maths;
mod narration;
mod reading;
mod rules;
mod signatures;
mod solving;
mod traits;
mod verdicts;
mod words;

use std::fmt::{Debug, Display};

use permuzzle_engine::{Board, Goal, Puzzle};
use serde::Serialize;

#[test]
fn results_are_those_of_release_1() {
    let mut out = Transcript::default();
    rules::write(&mut out);
    reading::write(&mut out);
    errors::write(&mut out);
    games::write(&mut out);
    verdicts::write(&mut out);
    narration::write(&mut out);
    solving::write(&mut out);
    maths::write(&mut out);
    words::write(&mut out);

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/release_1.txt");
    std::fs::write(path, &out.text).unwrap();
    let expected = include_str!("expected.txt");
    for (number, (now, then)) in (1..).zip(out.text.lines().zip(expected.lines())) {
        assert_eq!(now, then, "line {number} of {path} differs from expected.txt");
    }
    assert_eq!(out.text.lines().count(), expected.lines().count(), "{path} has another length");
}

/// Results, one a line, each after a label.
#[derive(Default)]
struct Transcript {
    text: String,
}

impl Transcript {
    fn heading(&mut self, title: &str) {
        self.text += &format!("## {title}\n");
    }

    fn say(&mut self, label: &str, value: impl Display) {
        self.text += &format!("{label}: {value}\n");
    }

    /// Not for types with private fields, whose `Debug` text is free to change.
    fn debug(&mut self, label: &str, value: impl Debug) {
        self.say(label, format!("{value:?}"));
    }

    fn json(&mut self, label: &str, value: &impl Serialize) {
        self.say(label, serde_json::to_string(value).unwrap());
    }
}

fn puzzle(id: &str) -> Puzzle {
    id.parse().unwrap()
}

fn board(id: &str, position: &str) -> Board {
    Board::read(puzzle(id), position, "").unwrap()
}

fn solved(id: &str) -> Board {
    Board::solved(puzzle(id), Goal::Ascending, None).unwrap()
}
