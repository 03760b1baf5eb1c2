//! Boards that are typed as they look, with nothing where the blank is.

use alloc::{string::String, vec::Vec};

use permuzzle_messages::message;

use crate::{notation::Source, values::Error};

/// Where the cells of a row are, by the numbers of their characters.
type Columns = fn(&str) -> Vec<usize>;

/// Numbers may line up at either end, and single characters need no spaces between them.
const ALIGNMENTS: [Columns; 3] = [last_characters, first_characters, all_characters];

/// Rows in aligned columns, one of which has a gap.
pub(super) fn aligned_columns(source: &mut Source) -> Result<(), Error> {
    let Some(grid) = source.puzzle.grid() else { return Ok(()) };
    let lines = source.last_lines(has_only_tiles);
    let Some(first_row) = lines.len().checked_sub(grid.height()) else { return Ok(()) };
    let rows = &mut lines[first_row..];
    for columns_of in ALIGNMENTS {
        let columns = Vec::from_iter(rows.iter().map(|row| columns_of(&row.text)));
        if let Some((row, gap)) = find_gap(&columns, grid.width())
            && let Some(filled) = with_blank_at(&rows[row].text, gap)
        {
            rows[row].text = filled;
            source.notes.add(message!(reading_blank_space));
            break;
        }
    }
    Ok(())
}

/// No other mark for the blank, and no separator but spaces.
fn has_only_tiles(line: &str) -> bool {
    let is_tile = |word: &str| word != "0" && word.chars().all(|c| c.is_ascii_alphanumeric());
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    let has_letters = line.contains(|c: char| c.is_ascii_alphabetic());
    line.split(' ').all(is_tile) && !(has_digits && has_letters)
}

/// The one row that lacks a column which all the others have, and where that column is.
fn find_gap(rows: &[Vec<usize>], width: usize) -> Option<(usize, usize)> {
    let full = rows.iter().find(|row| row.len() == width)?;
    let short = rows.iter().position(|row| row != full)?;
    let is_alone = rows[short + 1..].iter().all(|row| row == full);
    let is_aligned = rows[short].iter().all(|column| full.contains(column));
    let gap = full.iter().find(|column| !rows[short].contains(column))?;
    (is_alone && is_aligned && rows[short].len() + 1 == width).then_some((short, *gap))
}

fn with_blank_at(line: &str, column: usize) -> Option<String> {
    let mut chars = Vec::from_iter(line.chars());
    chars.resize(chars.len().max(column + 1), ' ');
    (core::mem::replace(&mut chars[column], '0') == ' ').then(|| chars.into_iter().collect())
}

fn all_characters(line: &str) -> Vec<usize> {
    (0..line.len()).filter(|&at| line.as_bytes()[at] != b' ').collect()
}

fn first_characters(line: &str) -> Vec<usize> {
    let is_first = |&at: &usize| at == 0 || line.as_bytes()[at - 1] == b' ';
    all_characters(line).into_iter().filter(is_first).collect()
}

fn last_characters(line: &str) -> Vec<usize> {
    let is_last = |&at: &usize| line.as_bytes().get(at + 1).is_none_or(|&next| next == b' ');
    all_characters(line).into_iter().filter(is_last).collect()
}
