//! Colours that are written by their first letters.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::{and_list, message};

use crate::{
    notation::{Source, is_blank, words},
    rules::Puzzle,
    values::{Error, Unclear},
};

/// The colours as notation, which is the same in every language.
pub(super) const COLOUR_NAMES: [&str; 12] = [
    "red", "yellow", "blue", "green", "orange", "white", "purple", "pink", "teal", "black",
    "brown", "grey",
];

/// Those of the usual disk. The others are written in full.
const SHORTENED: usize = 9;
/// With fewer, a `b` is the blank and a word such as "toy" is a title.
const FEWEST_SHORTENED: usize = 6;

/// `R R G pu pi`, or `RRG 78`.
pub(super) fn initials(source: &mut Source) -> Result<(), Error> {
    let lines = source.last_lines(|line| balls(line).is_some());
    let all_balls = lines.iter().flat_map(|line| balls(&line.text)).flatten();
    if all_balls.filter(|ball| is_shortened(ball)).count() < FEWEST_SHORTENED {
        return Ok(());
    }
    for line in lines {
        let (label, _) = split_label(&line.text);
        let names = balls(&line.text).into_iter().flatten().map(in_full);
        line.text = format!("{label}{}", names.collect::<Result<Vec<_>, _>>()?.join(" "));
    }
    source.notes.add(message!(reading_initials));
    Ok(())
}

/// A face's label with its colon, and the rest.
fn split_label(line: &str) -> (&str, &str) {
    line.split_at(line.find([':', '=']).map_or(0, |at| at + 1))
}

/// What is written for each ball, if the line has nothing else.
fn balls(line: &str) -> Option<Vec<&str>> {
    let is_ball = |word: &str| {
        let is_name = COLOUR_NAMES.iter().any(|name| name.eq_ignore_ascii_case(word));
        let is_digit = matches!(word.as_bytes(), [b'0'..=b'9']);
        is_name || is_digit || is_shortened(word) || is_blank(&Puzzle::Backspin, word)
    };
    let mut balls = Vec::new();
    for word in words(split_label(line).1) {
        match is_ball(word) {
            true => balls.push(word),
            false => balls.extend(word.split_inclusive(|_| true)),
        }
    }
    balls.iter().all(|ball| is_ball(ball)).then_some(balls)
}

fn names_beginning(word: &str) -> impl Iterator<Item = &'static str> {
    let begins_so =
        move |name: &&str| word.len() < name.len() && name[..word.len()].eq_ignore_ascii_case(word);
    COLOUR_NAMES[..SHORTENED].iter().copied().filter(begins_so)
}

fn is_shortened(word: &str) -> bool {
    names_beginning(word).next().is_some()
}

fn in_full(ball: &str) -> Result<String, Error> {
    match Vec::from_iter(names_beginning(ball))[..] {
        [] => Ok(ball.into()),
        [name] => Ok(name.into()),
        ref names => {
            let names = and_list(names.iter().copied());
            Err(Unclear::error(message!(error_which_colour, text = ball, names), []))
        }
    }
}
