//! Ways to write a position that are not lists of numbers, and are rewritten as those.
//!
//! Each puzzle has a table of its [forms](crate::notation::Notation::forms), which are tried in order.
//! A form leaves alone any text that is not wholly its own, and adds a note whenever it does not.
//! Those here suit several puzzles.

use alloc::{format, string::String, vec::Vec};

use permuzzle_messages::message;

use super::{
    items::is_blank,
    layout::{Line, is_separator, words},
    lines::is_border,
    list::read_position,
    source::{Form, Source},
};
use crate::{
    rules::Puzzle,
    values::{Error, Rewrite, Unclear, excerpt, is_whole_set, limits, whole_number, write_list},
};

/// The forms of a puzzle that has none of its own.
pub(crate) const USUAL: &[Form] = &[colon_range, case_number, borders, cycles_word, letters];

/// Refuses `1:5` and `10:-1:1`, which would otherwise be the number of a case and then its pieces.
pub(crate) fn colon_range(source: &mut Source) -> Result<(), Error> {
    let [line] = &source.lines[..] else { return Ok(()) };
    let parts = Vec::from_iter(line.text.trim_matches(is_separator).split(':').take(4));
    let is_number = |text: &str| whole_number(text).is_some_and(|number| number <= limits::LABEL);
    let (first, step, last) = match parts[..] {
        [first, last] => (first, "1", last),
        [first, step, last] => (first, step.trim_start_matches('-'), last),
        _ => return Ok(()),
    };
    let text = format!("{first}..{last}");
    let is_set =
        |text| read_position(source.puzzle, text).is_ok_and(|it| it.len() > 2 && is_whole_set(&it));
    // `7:312` is a numbered case. In `1:3 5 4` the range gives just the pieces that the rest lacks.
    let is_range = || !is_set(last) && (is_number(last) || is_set(&text));
    if !(is_number(first) && is_number(step) && last.starts_with(char::is_numeric) && is_range()) {
        return Ok(());
    }
    let rewrite = (step == "1").then(|| Rewrite::showing(text.clone()));
    Err(Unclear::error(message!(error_colon_range, text = excerpt(&text)), Vec::from_iter(rewrite)))
}

/// `+---+`, `|:--|`, a code fence.
pub(crate) fn borders(source: &mut Source) -> Result<(), Error> {
    source.lines.retain(|line| !is_border(&line.text));
    Ok(())
}

/// `7: 3 1 2`, `7) 3 1 2` or `7. 3 1 2`.
pub(crate) fn case_number(source: &mut Source) -> Result<(), Error> {
    let puzzle = source.puzzle;
    let Some((first, others)) = source.lines.split_first_mut() else { return Ok(()) };
    let are_numbered = others.iter().any(|line| split_case_number(puzzle, &line.text).is_some());
    if let Some((number, rest)) = split_case_number(puzzle, &first.text)
        && !are_numbered
        && (words(rest).next().is_some() || !others.is_empty())
    {
        source.notes.add(message!(reading_first_number, number));
        first.text = rest.into();
    }
    Ok(())
}

fn split_case_number<'a>(puzzle: &Puzzle, line: &'a str) -> Option<(u32, &'a str)> {
    let (number, rest) = line.split_once([':', ')']).or_else(|| {
        // A dot may be the blank, and "3. 1. 2." is how some programs print a list.
        line.split_once(". ").filter(|(_, rest)| !puzzle.has_hole() && !rest.contains('.'))
    })?;
    Some((whole_number(number.trim())?, rest))
}

/// `cycles (1 3 2)`.
pub(crate) fn cycles_word(source: &mut Source) -> Result<(), Error> {
    let Some(first) = source.lines.first_mut() else { return Ok(()) };
    let (before, _) = first.text.split_once('(').unwrap_or_default();
    let word = before.trim_matches(|c: char| is_separator(c) || ":=".contains(c));
    if ["cycle", "cycles"].iter().any(|name| name.eq_ignore_ascii_case(word)) {
        first.text = first.text[before.len()..].into();
        source.says_cycles = true;
    }
    Ok(())
}

/// `A B/_ C`, `CAB`.
pub(crate) fn letters(source: &mut Source) -> Result<(), Error> {
    let puzzle = source.puzzle;
    let line_count = source.lines.len();
    let mut lines = source.last_lines(|line| is_lettered(puzzle, line));
    // A title may be letters too.
    while puzzle.places().is_some_and(|places| letter_count(lines) > places) {
        lines = &mut lines[1..];
    }
    let count = letter_count(lines);
    let is_position = match puzzle.places() {
        Some(places) => count + usize::from(puzzle.has_hole()) >= places,
        // All of the text, or one line after a title.
        None => count > 1 && (lines.len() == line_count || line_count == 2),
    };
    if !is_position {
        return Ok(());
    }
    if puzzle.is_burnt() {
        check_one_case(lines)?;
    }
    let is_x_blank = puzzle.has_hole() && Some(count) == puzzle.places();
    let spaced = |c: char| match c {
        'x' | 'X' if is_x_blank => format!(" {c} "),
        c if c.is_alphabetic() => format!(" {} ", place_in_alphabet(c)),
        c if is_blank_mark(puzzle, c) => format!(" {c} "),
        c => c.into(),
    };
    lines.iter_mut().for_each(|line| line.text = line.text.chars().map(spaced).collect::<String>());
    source.notes.add(message!(reading_letters));
    source.has_letters = true;
    Ok(())
}

/// Refuses letters of both cases, since some writers show a burnt side so.
fn check_one_case(lines: &[Line]) -> Result<(), Error> {
    let letters =
        String::from_iter(lines.iter().flat_map(|line| line.text.matches(char::is_alphabetic)));
    if !letters.contains(char::is_uppercase) || !letters.contains(char::is_lowercase) {
        return Ok(());
    }
    let rewrite = |is_burnt: fn(char) -> bool| {
        let piece = |c| format!("{}{}", if is_burnt(c) { "-" } else { "" }, place_in_alphabet(c));
        Rewrite::showing(write_list(&Vec::from_iter(letters.chars().map(piece))))
    };
    let rewrites = [rewrite(char::is_uppercase), rewrite(char::is_lowercase)];
    Err(Unclear::error(message!(error_case_or_sign), rewrites))
}

fn letter_count(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.text.matches(char::is_alphabetic).count()).sum()
}

fn place_in_alphabet(letter: char) -> usize {
    usize::from(letter.to_ascii_uppercase() as u8 - b'A') + 1
}

fn is_blank_mark(puzzle: &Puzzle, c: char) -> bool {
    puzzle.has_hole() && (c == '0' || is_blank(puzzle, c.encode_utf8(&mut [0; 4])))
}

/// Tiles may spell anything. Other letters may run together only if they are A and the next few.
fn is_lettered(puzzle: &Puzzle, line: &str) -> bool {
    let chars = || words(line).flat_map(str::chars);
    let are_apart = words(line).all(|word| word.len() == 1);
    let is_alphabet = || {
        let has = |place| chars().any(|letter| place_in_alphabet(letter) == place);
        (1..=chars().count()).all(has)
    };
    let is_prose =
        |word: &str| word.contains(char::is_uppercase) && word.contains(char::is_lowercase);
    chars().all(|c| c.is_ascii_alphabetic() || is_blank_mark(puzzle, c))
        && !words(line).any(is_prose)
        && (puzzle.has_hole() || are_apart || is_alphabet())
}
