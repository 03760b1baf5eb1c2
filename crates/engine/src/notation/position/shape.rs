//! Fitting a list to its puzzle: run-together digits, a size line, the blank, and the rows.

use alloc::vec::Vec;

use permuzzle_messages::{Message, message};

use super::{
    items::{Items, ROW_ENDS, Row, is_blank, words},
    lines::Line,
    note,
};
use crate::{
    Error, Piece, Puzzle, board::check_pieces, error::excerpt, notation::whole_number, rules::HOLE,
};

pub(super) fn pieces(
    puzzle: Puzzle,
    lines: &[Line],
    notes: &mut Vec<Message>,
) -> Result<Vec<Piece>, Error> {
    if let Some((pieces, rows)) = run_together(puzzle, lines, notes) {
        return check_rows(puzzle, &rows).map(|()| pieces);
    }
    let Items { mut pieces, mut rows, .. } = Items::read(puzzle, lines, notes)?;
    if let Some(size) = size_line(puzzle, &pieces, &rows)? {
        note(notes, message!(reading_size_line));
        pieces.drain(..size);
        rows.remove(0);
    }
    match puzzle {
        Puzzle::Stack(_) => question_stack(puzzle, lines, &pieces, &rows, notes)?,
        Puzzle::Beads(_) => {}
        _ if pieces.contains(&HOLE) => {}
        _ => find_blank(puzzle, &mut pieces, &mut rows, notes),
    }
    check_rows(puzzle, &rows).map(|()| pieces)
}

/// `3241` is a list only when its digits are exactly the pieces; otherwise it is one number.
fn run_together(
    puzzle: Puzzle,
    lines: &[Line],
    notes: &mut Vec<Message>,
) -> Option<(Vec<Piece>, Vec<Row>)> {
    const LONGEST: usize = 36;
    let is_tiles = matches!(puzzle, Puzzle::Tiles(_));
    let (mut pieces, mut rows, mut lengths) = (Vec::new(), Vec::new(), Vec::new());
    let mut is_hex = false;
    for row in lines.iter().flat_map(|line| line.text.split(ROW_ENDS)) {
        let first = pieces.len();
        for word in words(row) {
            let hex = word.strip_prefix("0x").or(word.strip_prefix("0X")).filter(|_| is_tiles);
            for c in hex.unwrap_or(word).chars() {
                let radix = if puzzle.places() > Some(10) && is_tiles { 16 } else { 10 };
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
    let mut said = Vec::new();
    if is_tiles && !pieces.contains(&HOLE) {
        find_blank(puzzle, &mut pieces, &mut rows, &mut said);
    }
    let are_pieces = match puzzle.places() {
        Some(_) => check_pieces(puzzle, &pieces).is_ok(),
        None => is_lone_word && (1..=pieces.len() as Piece).all(|size| pieces.contains(&size)),
    };
    are_pieces.then(|| {
        note(
            notes,
            if is_hex { message!(reading_hexadecimal_digits) } else { message!(reading_digits) },
        );
        notes.append(&mut said);
        (pieces, rows)
    })
}

/// How many numbers at the start are the size, if a line of them is.
fn size_line(puzzle: Puzzle, pieces: &[Piece], rows: &[Row]) -> Result<Option<usize>, Error> {
    let [first, _, ..] = rows else { return Ok(None) };
    let (size, rest) = pieces.split_at(first.length);
    let size = Vec::from_iter(size.iter().map(|&number| number as usize));
    let is_size = match puzzle {
        Puzzle::Tiles(grid) => {
            let (width, height) = (grid.width(), grid.height());
            // Either way round, if the rows that follow settle it.
            let names_it = size == [width, height]
                || size == [grid.cells()]
                || (size == [width] && width == height)
                || (size == [height, width] && rows.len() == height + 1);
            names_it && pieces.len() > grid.cells() - usize::from(rows.len() == height + 1)
        }
        Puzzle::Stack(_) if size == [rest.len()] && rows.len() == pieces.len() => {
            let has = |size: Piece| rest.iter().any(|piece| piece.abs() == size);
            if rest.len() > 1 && (1..=rest.len() as Piece).all(has) {
                return Err(Error::SizeOrPiece(rest.len()));
            }
            false
        }
        _ => size == [rest.len()] && puzzle.places().is_none_or(|places| places == rest.len()),
    };
    Ok(is_size.then_some(first.length))
}

/// Any numbers at all make a stack, so what looks like something else has to be asked about.
fn question_stack(
    puzzle: Puzzle,
    lines: &[Line],
    pieces: &[Piece],
    rows: &[Row],
    notes: &mut Vec<Message>,
) -> Result<(), Error> {
    let is_column = rows.len() > 1 && pieces.len() < 2 * rows.len();
    for line in lines {
        let bracketed =
            line.text.split('(').skip(1).find_map(|rest| whole_number(rest.split_once(')')?.0));
        if let Some(size) = bracketed.filter(|_| puzzle.is_burnt() && pieces.len() > 1) {
            return Err(Error::BracketedSize(size));
        }
        for (ends, decimals) in
            [(&[';', '\t', '"'][..], 1..=3), (&[' ', ';', '\t', '"'][..], 3..=3)]
        {
            let cells = || line.text.split(ends).filter(|cell| words(cell).next().is_some());
            let is_one_number = |cell: &&str| {
                cell.trim().split_once(',').is_some_and(|(whole, part)| {
                    whole_number(whole).and(whole_number(part)).is_some()
                        && decimals.contains(&part.len())
                })
            };
            let has_company = cells().count() > 1 || is_column;
            if let Some(cell) = cells().find(is_one_number).filter(|_| has_company) {
                return Err(Error::OneNumberOrTwo(excerpt(cell.trim())));
            }
        }
    }
    let is_numbered = |(row, pair): (Piece, &[Piece])| pair[0] == pieces[0] + row;
    if rows.len() > 2
        && rows.iter().all(|row| row.length == 2)
        && (0..).zip(pieces.chunks(2)).all(is_numbered)
    {
        return Err(Error::NumberedRows);
    }
    if rows.len() > 1 && rows.len() < pieces.len() {
        note(notes, message!(reading_rows, rows = rows.len()));
    }
    if rows.iter().any(|row| row.empty_cells.iter().any(|place| (1..row.length).contains(place))) {
        note(notes, message!(reading_empty_cells));
    }
    if matches!(pieces, &[size] if size > 99) && !lines[0].text.contains(',') {
        note(notes, message!(reading_one_piece));
    }
    Ok(())
}

/// With no 0, the blank is the number after the last tile, or the empty cell of a short row.
fn find_blank(puzzle: Puzzle, pieces: &mut Vec<Piece>, rows: &mut [Row], notes: &mut Vec<Message>) {
    let places = puzzle.places().unwrap_or_default();
    if pieces.len() == places && puzzle != Puzzle::Backspin {
        if let Some(last) = pieces.iter_mut().find(|piece| **piece as usize == places) {
            *last = HOLE;
            note(notes, message!(reading_blank_number, number = places));
        }
    } else if let Some((row, place)) = empty_cell(rows).filter(|_| pieces.len() + 1 == places) {
        pieces.insert(rows[..row].iter().map(|row| row.length).sum::<usize>() + place, HOLE);
        rows[row].length += 1;
        note(notes, message!(reading_blank_cell));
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

/// Tiles typed as rows must have the board's shape; one row, or one number a row, says nothing.
fn check_rows(puzzle: Puzzle, rows: &[Row]) -> Result<(), Error> {
    let Puzzle::Tiles(grid) = puzzle else { return Ok(()) };
    if rows.len() == 1 || rows.iter().all(|row| row.length == 1) {
        return Ok(());
    }
    match rows.iter().position(|row| row.length != grid.width()) {
        Some(row) => {
            Err(Error::WrongRow { row: row + 1, found: rows[row].length, needed: grid.width() })
        }
        None => Ok(()),
    }
}
