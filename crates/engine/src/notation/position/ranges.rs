//! Dots count in ones. Where the numbers round them do not, that has to be asked about.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use permuzzle_messages::message;

use crate::{
    rules::Puzzle,
    values::{Error, Piece, Rewrite, Unclear, is_whole_set, write_list},
};

/// Refuses `1 3 5 ... 9`, unless counting in ones gives just the pieces that are needed. Each of the
/// `ranges` is the indexes of the pieces that some dots stood for, with the two at their ends.
pub(super) fn check(
    puzzle: &Puzzle,
    pieces: &[Piece],
    ranges: &[RangeInclusive<usize>],
) -> Result<(), Error> {
    let Some(doubtful) = ranges.iter().find(|range| other_step(pieces, range).is_some()) else {
        return Ok(());
    };
    // The first number may be a size.
    let is_borne_out = match puzzle.places() {
        Some(places) => pieces.len() <= places + 1,
        None => is_whole_set(pieces) || is_whole_set(&pieces[1..]),
    };
    if is_borne_out {
        return Ok(());
    }
    let is_stepped_over = |index: usize| {
        let range = ranges.iter().find(|range| range.contains(&index) && index < *range.end());
        range.and_then(|it| Some((index - it.start()) % other_step(pieces, it)?)) > Some(0)
    };
    let stepped = (0..pieces.len()).filter(|&index| !is_stepped_over(index)).map(|it| pieces[it]);
    let step = other_step(pieces, doubtful).unwrap_or_default();
    let (first, last) = (pieces[*doubtful.start()], pieces[*doubtful.end()]);
    let lists = [write_list(&Vec::from_iter(stepped)), write_list(pieces)];
    Err(Unclear::error(message!(error_which_step, first, last, step), lists.map(Rewrite::showing)))
}

/// The step of more than one that the numbers beside a range suggest, if they suggest any.
fn other_step(pieces: &[Piece], range: &RangeInclusive<usize>) -> Option<usize> {
    let (start, end) = (*range.start(), *range.end());
    let direction = (pieces[end] - pieces[start]).signum();
    let step_after = |index: usize| {
        let step = (pieces.get(index + 1)? - pieces[index]) * direction;
        (step > 1 && (step as usize) < end - start).then_some(step as usize)
    };
    let lands_on_end = |step: &usize| (end - start).is_multiple_of(*step);
    let before = start.checked_sub(1).and_then(step_after);
    // `1 4 9 ... 36` follows some rule, though its steps are not even.
    let is_pattern = start < 2 || step_after(start - 2).is_some();
    before.filter(|step| lands_on_end(step) || is_pattern).or(step_after(end).filter(lands_on_end))
}
