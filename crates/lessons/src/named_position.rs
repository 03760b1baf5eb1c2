//! A position that the teacher has written out in a sentence, such as "Sort 3, 2, 4, 1".

use std::ops::Range;

use permuzzle_engine::{Piece, notation::plain_character};

/// Two numbers in a sentence may be anything.
const FEWEST_PIECES: usize = 3;
/// The most characters between two pieces: `], [` is the longest that people write.
const LONGEST_SEPARATOR: usize = 4;

pub(crate) fn is_named(text: &str, pieces: &[Piece]) -> bool {
    first_mention(text, pieces).is_some()
}

/// The text with each mention of `named` changed to `other`, and punctuated as it was.
pub(crate) fn with_other(mut text: &str, named: &[Piece], other: &[Piece]) -> String {
    let mut changed = String::new();
    while let Some(numbers) = first_mention(text, named) {
        let mut copied = 0;
        for (number, piece) in numbers.into_iter().zip(other) {
            changed += &text[copied..number.start];
            changed += &piece.to_string();
            copied = number.end;
        }
        text = &text[copied..];
    }
    changed + text
}

/// Where each piece's number is.
fn first_mention(text: &str, pieces: &[Piece]) -> Option<Vec<Range<usize>>> {
    let starts = text.char_indices().filter(|_| pieces.len() >= FEWEST_PIECES);
    let mut mentions = starts.filter_map(|(start, _)| mention_at(text, start, pieces));
    mentions.find(|numbers| !is_part_of_longer_list(text, numbers))
}

fn mention_at(text: &str, start: usize, pieces: &[Piece]) -> Option<Vec<Range<usize>>> {
    let mut numbers = vec![number_at(text, start, pieces[0])?];
    for &piece in &pieces[1..] {
        let from = numbers.last()?.end;
        let next = text[from..].char_indices().take(LONGEST_SEPARATOR + 1).map(|(at, _)| from + at);
        let mut next = next.take_while(|&at| !text[from..at].contains(char::is_alphanumeric));
        numbers.push(next.find_map(|at| number_at(text, at, piece))?);
    }
    Some(numbers)
}

fn number_at(text: &str, start: usize, piece: Piece) -> Option<Range<usize>> {
    let mut written = text[start..].chars();
    let is_written = |wanted: char| {
        let found = written.next().map(plain_character);
        found == Some(wanted) || (piece == 0 && found == Some('_'))
    };
    piece.to_string().chars().all(is_written).then(|| start..text.len() - written.as_str().len())
}

fn is_part_of_longer_list(text: &str, numbers: &[Range<usize>]) -> bool {
    let separator = &text[numbers[0].end..numbers[1].start];
    let before = &text[..numbers[0].start];
    let after = &text[numbers[numbers.len() - 1].end..];
    before.strip_suffix(separator).unwrap_or(before).ends_with(char::is_numeric)
        || after.strip_prefix(separator).unwrap_or(after).starts_with(char::is_numeric)
}
