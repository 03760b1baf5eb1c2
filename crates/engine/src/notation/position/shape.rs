//! Fitting a list to its puzzle: run-together digits, a size line, a case number, the blank, and
//! the rows.

use alloc::vec::Vec;

use permuzzle_messages::message;

use super::{
    items::{Items, is_blank},
    layout::{Line, Listing, ROW_ENDS, Row, words},
};
use crate::{
    notation::{Notation, Notes},
    rules::{Puzzle, dispatch},
    values::{Error, HOLE, Piece},
};

pub(super) fn pieces(
    puzzle: &Puzzle,
    lines: &[Line],
    notes: &mut Notes,
) -> Result<Vec<Piece>, Error> {
    let (pieces, rows) = match run_together(puzzle, lines, notes) {
        Some(list) => list,
        None => separated(puzzle, lines, notes)?,
    };
    dispatch!(puzzle, kind => kind.check_rows(&rows))?;
    Ok(pieces)
}

/// Reads a list that has something between its numbers.
fn separated(
    puzzle: &Puzzle,
    lines: &[Line],
    notes: &mut Notes,
) -> Result<(Vec<Piece>, Vec<Row>), Error> {
    let Items { mut pieces, mut rows, .. } = Items::read(puzzle, lines, notes)?;
    let has_size = begins_with_size(puzzle, &pieces, &rows)?;
    if has_size {
        notes.add(message!(reading_size_line));
        pieces.drain(..rows.remove(0).length);
    } else if let [number @ 1..=Piece::MAX, ref rest @ ..] = pieces[..]
        && dispatch!(puzzle, kind => kind.is_case_number(number, rest))
    {
        notes.add(message!(reading_first_number, number));
        pieces.remove(0);
        rows[0].length -= 1;
        rows.retain(|row| row.length > 0);
    }
    let listing = Listing { lines, pieces, rows, has_size };
    dispatch!(puzzle, kind => kind.check_ambiguity(&listing, notes))?;
    let Listing { mut pieces, mut rows, .. } = listing;
    dispatch!(puzzle, kind => kind.renumber(&mut pieces, notes));
    find_blank(puzzle, &mut pieces, &mut rows, notes);
    Ok((pieces, rows))
}

/// `3241` is a list only when its digits are exactly the pieces; otherwise it is one number.
fn run_together(
    puzzle: &Puzzle,
    lines: &[Line],
    notes: &mut Notes,
) -> Option<(Vec<Piece>, Vec<Row>)> {
    const LONGEST: usize = 36;
    let takes_hex = dispatch!(puzzle, kind => kind.takes_hexadecimal());
    let mut pieces = Vec::new();
    let mut rows = Vec::new();
    let mut lengths = Vec::new();
    let mut is_hex = false;
    for row in lines.iter().flat_map(|line| line.text.split(ROW_ENDS)) {
        let first = pieces.len();
        for word in words(row) {
            let hex = word.strip_prefix("0x").or(word.strip_prefix("0X")).filter(|_| takes_hex);
            for c in hex.unwrap_or(word).chars() {
                let radix = if puzzle.places() > Some(10) && takes_hex { 16 } else { 10 };
                let blank = is_blank(puzzle, c.encode_utf8(&mut [0; 4])).then_some(0);
                let value = c.to_digit(radix).or(blank).filter(|_| pieces.len() < LONGEST)?;
                is_hex |= value > 9;
                pieces.push(value as Piece);
            }
            lengths.push(word.chars().count());
        }
        if pieces.len() > first {
            rows.push(Row { length: pieces.len() - first, empty_cells: Vec::new() });
        }
    }
    let is_lone_word = lengths.len() == 1 && !lines[0].text.contains(',');
    let is_split = lengths.first() > Some(&1) || is_hex;
    if !is_split || lengths.iter().any(|&length| length != lengths[0]) {
        return None;
    }
    let mut blank_notes = Notes::default();
    find_blank(puzzle, &mut pieces, &mut rows, &mut blank_notes);
    let are_pieces = match puzzle.places() {
        Some(places) if dispatch!(puzzle, kind => kind.is_always_digits()) => {
            pieces.len() == places
        }
        Some(_) => puzzle.could_be_position(&pieces),
        None => is_lone_word && (1..=pieces.len() as Piece).all(|size| pieces.contains(&size)),
    };
    are_pieces.then(|| {
        notes.add(if is_hex {
            message!(reading_hexadecimal_digits)
        } else {
            message!(reading_digits)
        });
        notes.clauses.append(&mut blank_notes.clauses);
        (pieces, rows)
    })
}

/// Whether the first row is the puzzle's size, and not some of its pieces.
fn begins_with_size(puzzle: &Puzzle, pieces: &[Piece], rows: &[Row]) -> Result<bool, Error> {
    let [first, _, ..] = rows else { return Ok(false) };
    let (size, rest) = pieces.split_at(first.length);
    let size = Vec::from_iter(size.iter().map(|&number| number as usize));
    dispatch!(puzzle, kind => kind.is_size_row(&size, rest, rows))
}

/// In a list with no 0, the blank is the number after the last piece, or a short row's empty cell.
fn find_blank(puzzle: &Puzzle, pieces: &mut Vec<Piece>, rows: &mut [Row], notes: &mut Notes) {
    if !puzzle.has_hole() || pieces.contains(&HOLE) {
        return;
    }
    let places = puzzle.places().unwrap_or_default();
    if pieces.len() == places {
        let number = dispatch!(puzzle, kind => kind.blank_number());
        if let Some(blank) = pieces.iter_mut().find(|piece| Some(**piece) == number) {
            notes.add(message!(reading_blank_number, number = *blank));
            *blank = HOLE;
        }
    } else if let Some((row, place)) = empty_cell(rows).filter(|_| pieces.len() + 1 == places) {
        pieces.insert(rows[..row].iter().map(|row| row.length).sum::<usize>() + place, HOLE);
        rows[row].length += 1;
        notes.add(message!(reading_blank_cell));
    }
}

/// The shortest row, and the place in it of the one cell that can be the blank.
fn empty_cell(rows: &[Row]) -> Option<(usize, usize)> {
    let index = (0..rows.len()).min_by_key(|&index| rows[index].length)?;
    let row = &rows[index];
    // Empty cells before every row are a margin.
    let leading = |row: &Row| row.empty_cells.iter().filter(|&&place| place == 0).count();
    let margin = if rows.len() > 1 { rows.iter().map(leading).min()? } else { 0 };
    match row.empty_cells[margin..] {
        [place] => Some((index, place)),
        [place, next, ..] if next == row.length => Some((index, place)),
        _ => None,
    }
}
