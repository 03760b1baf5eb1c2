//! Which lines of a text hold the list: not comments, titles, labels or a table's borders.

use alloc::{string::String, vec::Vec};

use permuzzle_messages::message;

use super::{
    items::{CELL_ENDS, is_blank, named_piece, whole_value},
    layout::{CLOSERS, Line, OPENERS, is_separator, words},
    source::Source,
};
use crate::{
    notation::{Notation, Notes},
    rules::{Puzzle, dispatch},
    values::{Error, Goal, Unclear, excerpt, invalid, limits},
};

/// The lines that have words, without their comments. The brackets of other lines join these.
pub(super) fn split(text: &str, notes: &mut Notes) -> Result<Vec<Line>, Error> {
    // A column of the most pieces, with a border after each and room for titles.
    const MOST_LINES: usize = 4 * *limits::STACK.end();
    let is_alone = !text.trim().contains('\n');
    let mut lines: Vec<Line> = Vec::new();
    let mut openers = String::new();
    for (number, whole) in (1..).zip(text.split('\n')) {
        let text = without_comment(whole);
        if text.len() < whole.len() {
            notes.add(message!(reading_comments));
        }
        if words(text).next().is_none() {
            openers.extend(text.matches(OPENERS));
            lines.last_mut().into_iter().for_each(|last| last.text.extend(text.matches(CLOSERS)));
            continue;
        }
        if lines.len() == MOST_LINES {
            return Err(invalid!(error_piece_count));
        }
        let text = core::mem::take(&mut openers) + text;
        lines.push(Line { number: if is_alone { 0 } else { number }, text });
    }
    Ok(lines)
}

/// Takes off any titles, headings and labels that come before the list.
pub(super) fn take_titles(Source { puzzle, lines, notes, .. }: &mut Source) -> Result<(), Error> {
    let puzzle = *puzzle;
    while let Some(first) = lines.first_mut() {
        take_constructor(puzzle, &mut first.text, notes);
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
            return Err(invalid!(error_title_or_pieces, line = number));
        } else {
            check_title(puzzle, text)?;
            notes.add(message!(reading_title, title = excerpt(text.trim_matches(is_separator))));
        }
        lines.remove(0);
    }
    Ok(())
}

/// Refuses a title that gives a goal, or that heads a column of numbers which are not pieces.
fn check_title(puzzle: &Puzzle, title: &str) -> Result<(), Error> {
    let text = excerpt(title.trim());
    let value = after_label(puzzle, title).map(|value| value.trim_matches(is_separator));
    if value.and_then(Goal::called).is_some_and(|goal| goal != Goal::Ascending) {
        return Err(Unclear::error(message!(error_goal_in_position, text), []));
    }
    let (first_cell, _) =
        title.trim_matches(is_separator).split_once(CELL_ENDS).unwrap_or_default();
    let is_id = |id: &&str| id.eq_ignore_ascii_case(first_cell.trim_matches(is_separator));
    if ["id", "no", "nr", "index"].iter().any(is_id) && puzzle.places().is_none() {
        return Err(Unclear::error(message!(error_heading_in_position, text), []));
    }
    Ok(())
}

/// Takes off the name of a call that only makes a list, as `np.array([` and `vec![` do.
fn take_constructor(puzzle: &Puzzle, line: &mut String, notes: &mut Notes) {
    const NAMES: [&str; 7] = ["permutation", "perm", "permlist", "array", "list", "vec", "tensor"];
    let Some(bracket) = line.find("([").or_else(|| line.find("![")) else { return };
    let before = line[..bracket].trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == '.');
    let name = line[before.len()..bracket].rsplit('.').next().unwrap_or_default();
    // Given a list of lists, `Permutation` means cycles.
    let may_be_cycles = line[bracket + 2..].trim_start().starts_with(OPENERS) && !puzzle.has_hole();
    if NAMES.iter().any(|known| known.eq_ignore_ascii_case(name)) && !may_be_cycles {
        line.replace_range(before.len()..=bracket, "");
        notes.add(message!(reading_label));
    }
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
pub(crate) fn is_border(line: &str) -> bool {
    let is_lone_dash = line.trim() == "-";
    !is_lone_dash && line.chars().all(|c| is_separator(c) || "+-=:`/".contains(c))
}

pub(crate) fn has_words(puzzle: &Puzzle, line: &str) -> bool {
    let is_piece = |word| is_blank(puzzle, word) || is_piece(puzzle, word);
    let is_word = |word| str::contains(word, char::is_alphabetic) && !is_piece(word);
    let could_be_hex = dispatch!(puzzle, kind => kind.takes_hexadecimal())
        && line.chars().all(|c| c.is_ascii_hexdigit() || !c.is_alphabetic() || "xX".contains(c))
        && !line.contains([':', '=']);
    let is_error =
        !line.contains(['=', ':']) && words(line).next().is_some_and(is_spreadsheet_error);
    !could_be_hex && !is_error && words(line).any(is_word)
}

fn is_piece(puzzle: &Puzzle, word: &str) -> bool {
    whole_value(word.trim_start_matches(['+', '-'])).is_some()
        || named_piece(puzzle, word).is_some()
}

/// Whether a line has a list in it. A title may have a number or two in it, as in "8 puzzle, no. 3".
pub(crate) fn could_be_pieces(puzzle: &Puzzle, line: &str) -> bool {
    let are_numbers = Vec::from_iter(words(line).take(40).map(|word| is_piece(puzzle, word)));
    let numbers = are_numbers.iter().filter(|&&is_number| is_number).count();
    are_numbers.windows(2).any(|pair| pair == [true, true])
        || (numbers > 1 && 2 * numbers > are_numbers.len())
}

/// What follows a name and its `:`, `=` or `:=`. There may be several, as in `Input: arr = […]`,
/// but no value among them.
fn after_label<'a>(puzzle: &Puzzle, line: &'a str) -> Option<&'a str> {
    let (label, rest) = line.rsplit_once([':', '='])?;
    let is_name =
        |name: &str| name.trim_start_matches(is_separator).starts_with(char::is_alphabetic);
    let are_names = label.trim_end_matches(':').split([':', '=']).all(is_name);
    (are_names && !could_be_pieces(puzzle, label) && (rest.contains(OPENERS) || !is_border(rest)))
        .then_some(rest)
}

/// Takes off the labels if the list plainly follows. Returns whether it did.
fn take_labels(puzzle: &Puzzle, lines: &mut [Line], notes: &mut Notes) -> bool {
    // Labelled rows of a board or faces of the disk; two labelled stacks are not one stack.
    let is_each = puzzle.places().is_some()
        && lines.iter().all(|line| after_label(puzzle, &line.text).is_some());
    let opens_list = after_label(puzzle, &lines[0].text)
        .is_some_and(|rest| lines.len() == 1 || rest.contains(OPENERS));
    if !is_each && !opens_list {
        return false;
    }
    let labelled = if is_each { lines.len() } else { 1 };
    for line in &mut lines[..labelled] {
        line.text = after_label(puzzle, &line.text).unwrap_or(&line.text).into();
    }
    notes.add(message!(reading_label));
    true
}
