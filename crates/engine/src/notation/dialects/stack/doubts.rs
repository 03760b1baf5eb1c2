//! Any numbers at all make a stack, so what looks like something else has to be asked about.

use alloc::{format, string::ToString, vec, vec::Vec};
use core::ops::RangeInclusive;

use permuzzle_messages::message;

use super::enclosure;
use crate::{
    notation::{CLOSERS, Listing, Notes, Row, words},
    rules::Stack,
    values::{
        Error, Piece, Rewrite, Unclear, excerpt, invalid, is_whole_set, whole_number, write_list,
    },
};

pub(super) fn check(stack: Stack, listing: &Listing, notes: &mut Notes) -> Result<(), Error> {
    let Listing { lines, pieces, rows, has_size } = listing;
    let is_column = rows.len() > 1 && pieces.len() < 2 * rows.len();
    for line in *lines {
        if stack.burnt && pieces.len() > 1 {
            check_brackets(&line.text)?;
        }
        check_commas(&line.text, &[';', '\t', '"'], 1..=3, is_column)?;
        check_commas(&line.text, &[' ', ';', '\t', '"'], 3..=3, is_column)?;
    }
    enclosure::check(&lines[usize::from(*has_size && lines.len() > 1)..])?;
    if has_numbered_rows(pieces, rows) {
        return Err(Unclear::error(message!(error_numbered_rows), []));
    }
    if !has_size {
        check_one_stack(listing)?;
        check_count(stack, listing, notes)?;
    }
    if rows.len() > 1 && rows.len() < pieces.len() {
        notes.add(message!(reading_rows, rows = rows.len()));
    }
    let has_gap = |row: &Row| row.empty_cells.iter().any(|at| (1..row.length).contains(at));
    if rows.iter().any(has_gap) {
        notes.add(message!(reading_empty_cells));
    }
    if matches!(pieces[..], [size] if size > 99) && !lines[0].text.contains(',') {
        notes.add(message!(reading_one_piece));
    }
    Ok(())
}

/// Several rows are one stack only if they are a column, are a whole set, or plainly run on.
fn check_one_stack(listing: &Listing) -> Result<(), Error> {
    let Listing { lines, pieces, .. } = listing;
    let lengths = part_lengths(listing);
    if lengths.len() < 2 {
        return Ok(());
    }
    let is_digits_of_a_stack = |size: &Piece| {
        let digits =
            Vec::from_iter(size.to_string().bytes().map(|c| Piece::from(c) - Piece::from(b'0')));
        *size > 99 && !digits.contains(&0) && is_whole_set(&digits)
    };
    let is_column = lengths.len() == pieces.len() && !pieces.iter().all(is_digits_of_a_stack);
    let ends_with_comma = |index: usize| lines[index].text.trim_end().ends_with(',');
    let has_one_bracket =
        lines.iter().map(|line| line.text.matches(CLOSERS).count()).sum::<usize>() == 1;
    let are_whole_sets =
        pieces.len() % lengths[0] == 0 && pieces.chunks(lengths[0]).all(is_whole_set);
    let runs_on = lines.len() == lengths.len()
        && ((has_one_bracket && !are_whole_sets)
            || (0..lines.len()).all(|i| ends_with_comma(i) == (i + 1 < lines.len())));
    if is_column || is_whole_set(pieces) || runs_on {
        return Ok(());
    }
    let count = pieces.len();
    let mut rewrites =
        vec![Rewrite { label: message!(rewrite_one_stack, count), text: write_list(pieces) }];
    if lines.len() < lengths.len() {
        let mut rest = &pieces[..];
        let stacks = lengths.iter().filter_map(|&length| rest.split_off(..length).map(write_list));
        let text = Vec::from_iter(stacks).join("\n");
        rewrites.push(Rewrite { label: message!(rewrite_stacks, count = lengths.len()), text });
    }
    Err(Unclear::error(message!(error_several_stacks, count), rewrites))
}

/// How many pieces are in each row, or in each part of `2 1 3; 3 2 1`.
fn part_lengths(Listing { lines, pieces, rows, .. }: &Listing) -> Vec<usize> {
    let parts = lines.iter().flat_map(|line| line.text.split([';', '|', '\t', '"']));
    let lengths = parts.map(|part| words(part).count()).filter(|&length| length > 0);
    let lengths = Vec::from_iter(lengths);
    let are_lists = lengths.iter().any(|&length| length > 1);
    match rows.len() == 1 && are_lists && lengths.iter().sum::<usize>() == pieces.len() {
        true => lengths,
        false => rows.iter().map(|row| row.length).collect(),
    }
}

/// Contests put the number of pieces first. That shows only if all the others have signs.
fn check_count(stack: Stack, listing: &Listing, notes: &mut Notes) -> Result<(), Error> {
    let ([line], [count, rest @ ..]) = (listing.lines, &listing.pieces[..]) else { return Ok(()) };
    if *count != rest.len() as Piece {
        return Ok(());
    }
    let has_sign = |word: &str| word.starts_with(['+', '-']);
    let has_commas = line.text.contains(',');
    let is_set_after_count = rest.len() > 1 && is_whole_set(rest) && !has_commas;
    let are_signed = words(&line.text).map(has_sign).eq((0..=rest.len()).map(|index| index > 0));
    if stack.burnt && are_signed && (line.text.contains('+') || is_set_after_count) {
        return Err(Unclear::error(
            message!(error_count_or_piece, number = *count),
            [
                Rewrite {
                    label: message!(rewrite_count, number = *count),
                    text: format!("{count}: {}", write_list(rest)),
                },
                Rewrite {
                    label: message!(rewrite_piece, number = *count),
                    text: write_list(&listing.pieces),
                },
            ],
        ));
    }
    if is_set_after_count {
        notes.add(message!(reading_first_is_piece, number = *count));
    }
    Ok(())
}

/// An accountant writes -3 as `(3)`.
fn check_brackets(line: &str) -> Result<(), Error> {
    let bracketed = line.split('(').skip(1).find_map(|rest| whole_number(rest.split_once(')')?.0));
    bracketed.map_or(Ok(()), |size| Err(invalid!(error_bracketed_size, size)))
}

/// Among cells that `cell_ends` divide, a comma with this many digits after it may be a decimal
/// point or may mark thousands.
fn check_commas(
    line: &str,
    cell_ends: &[char],
    digits: RangeInclusive<usize>,
    is_column: bool,
) -> Result<(), Error> {
    let mut cells = line.split(cell_ends).filter(|cell| words(cell).next().is_some());
    let is_one_number = |cell: &&str| {
        cell.trim().split_once(',').is_some_and(|(whole, part)| {
            whole_number(whole).and(whole_number(part)).is_some() && digits.contains(&part.len())
        })
    };
    let has_other_cells = cells.clone().count() > 1 || is_column;
    match cells.find(is_one_number) {
        Some(cell) if has_other_cells => {
            Err(Unclear::error(message!(error_one_number_or_two, text = excerpt(cell.trim())), []))
        }
        _ => Ok(()),
    }
}

/// Whether there are two columns, of which the first counts up in ones.
fn has_numbered_rows(pieces: &[Piece], rows: &[Row]) -> bool {
    let is_numbered = |(row, pair): (Piece, &[Piece])| pair[0] == pieces[0] + row;
    rows.len() > 2
        && rows.iter().all(|row| row.length == 2)
        && (0..).zip(pieces.chunks(2)).all(is_numbered)
}
