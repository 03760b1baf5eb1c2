//! Which lines of a text hold the list: not comments, titles, labels or a table's borders.

use alloc::vec::Vec;

use permuzzle_messages::message;

use super::{
    forms::Source,
    items::{is_blank, named_piece},
    layout::{Line, is_separator, words},
};
use crate::{
    Error, Puzzle,
    error::excerpt,
    limits,
    notation::{Notes, whole_number},
    puzzles::dispatch,
    traits::Notation,
};

/// The lines that are not empty, without their comments.
pub(super) fn split(text: &str, notes: &mut Notes) -> Result<Vec<Line>, Error> {
    // A column of the most pieces, with a border after each and room for titles.
    const MOST_LINES: usize = 4 * *limits::STACK.end();
    let is_alone = !text.trim().contains('\n');
    let mut lines = Vec::new();
    for (number, whole) in (1..).zip(text.split('\n')) {
        let text = without_comment(whole);
        if text.len() < whole.len() {
            notes.add(message!(reading_comments));
        }
        if words(text).next().is_none() {
            continue;
        }
        if lines.len() == MOST_LINES {
            return Err(Error::PieceCount);
        }
        lines.push(Line { number: if is_alone { 0 } else { number }, text: text.into() });
    }
    Ok(lines)
}

/// Takes off any titles, headings and labels that come before the list.
pub(super) fn take_titles(Source { puzzle, lines, notes, .. }: &mut Source) -> Result<(), Error> {
    let puzzle = *puzzle;
    while let Some(first) = lines.first() {
        let text = &first.text.clone();
        let number = first.number;
        let heading = dispatch!(puzzle, kind => kind.read_heading(text, lines.len() - 1))?;
        if let Some((note, rest)) = heading {
            notes.add(note);
            lines[0].text = rest.into();
            if !is_border(rest) {
                break;
            }
        } else if !has_words(puzzle, text) || take_labels(puzzle, lines, notes) || lines.len() == 1
        {
            break;
        } else if could_be_pieces(puzzle, text) {
            return Err(Error::TitleOrPieces(number));
        } else {
            notes.add(message!(reading_title, title = excerpt(text.trim_matches(is_separator))));
        }
        lines.remove(0);
    }
    Ok(())
}

/// `//` also divides rows, so it begins a comment only before words.
pub(crate) fn without_comment(line: &str) -> &str {
    let comment = line
        .match_indices('#')
        .find(|(at, _)| !words(&line[*at..]).next().is_some_and(is_spreadsheet_error));
    let line = comment.map_or(line, |(at, _)| &line[..at]);
    match line.split_once("//") {
        Some((before, after)) if after.chars().filter(|c| c.is_alphabetic()).count() > 1 => before,
        _ => line,
    }
}

/// What a spreadsheet shows in place of a number; of `n/a`, the first word.
fn is_spreadsheet_error(word: &str) -> bool {
    let errors =
        ["#div", "#n", "#name?", "#num!", "#ref!", "#value!", "n", "na", "nan", "inf", "null"];
    errors.iter().any(|error| error.eq_ignore_ascii_case(word))
}

/// Whether a line is empty, or only a border: `+---+`, `|:--|`, a code fence.
pub(super) fn is_border(line: &str) -> bool {
    let is_lone_dash = line.trim() == "-";
    !is_lone_dash && line.chars().all(|c| is_separator(c) || "+-=:`/".contains(c))
}

pub(crate) fn has_words(puzzle: Puzzle, line: &str) -> bool {
    let is_piece = |word: &str| is_blank(puzzle, word) || named_piece(puzzle, word).is_some();
    let is_word = |word: &str| word.contains(char::is_alphabetic) && !is_piece(word);
    let could_be_hex = dispatch!(puzzle, kind => kind.takes_hexadecimal())
        && line.chars().all(|c| c.is_ascii_hexdigit() || !c.is_alphabetic() || "xX".contains(c))
        && !line.contains([':', '=']);
    let is_error =
        !line.contains(['=', ':']) && words(line).next().is_some_and(is_spreadsheet_error);
    !could_be_hex && !is_error && words(line).any(is_word)
}

/// A title may have a number or two in it, as in "8 puzzle, no. 3", but no list.
pub(crate) fn could_be_pieces(puzzle: Puzzle, line: &str) -> bool {
    let is_piece = |word| whole_number(word).is_some() || named_piece(puzzle, word).is_some();
    let are_numbers: Vec<bool> = words(line).take(40).map(is_piece).collect();
    let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
    are_numbers.windows(2).any(|pair| pair == [true, true])
        || (numbers > 1 && 2 * numbers > are_numbers.len())
}

/// Takes off `name:` or `name =` if the list plainly follows. Returns whether it did.
fn take_labels(puzzle: Puzzle, lines: &mut [Line], notes: &mut Notes) -> bool {
    fn after_label(line: &str) -> Option<&str> {
        let (label, rest) = line.split_once([':', '='])?;
        let is_name = label.trim_start_matches(is_separator).starts_with(char::is_alphabetic);
        (is_name && (rest.contains('[') || !is_border(rest))).then_some(rest)
    }
    // Labelled rows of a board or faces of the disk; two labelled stacks are not one stack.
    let is_each =
        puzzle.places().is_some() && lines.iter().all(|line| after_label(&line.text).is_some());
    let opens_list =
        after_label(&lines[0].text).is_some_and(|rest| lines.len() == 1 || rest.contains('['));
    if !is_each && !opens_list {
        return false;
    }
    let labelled = if is_each { lines.len() } else { 1 };
    for line in &mut lines[..labelled] {
        line.text = after_label(&line.text).unwrap_or(&line.text).into();
    }
    notes.add(message!(reading_label));
    true
}
