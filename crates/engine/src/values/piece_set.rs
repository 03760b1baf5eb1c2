//! Checking that a position has the right pieces.

use alloc::vec::Vec;

use permuzzle_messages::{Argument, and_list, message};

use super::{
    error::Error,
    pieces::{Piece, distinct_sizes},
};

/// Checks that two lists have the same pieces, in any order and with any signs. An error says
/// which pieces there are too many or too few of, calling each by its `name`.
pub(crate) fn check_same_pieces(
    found: &[Piece],
    needed: &[Piece],
    name: fn(Piece) -> Argument,
) -> Result<(), Error> {
    const MOST_NAMED: usize = 3;
    let count =
        |list: &[Piece], size: Piece| list.iter().filter(|piece| piece.abs() == size).count();
    let times = |count: usize| message!(engine_times, count);
    let mut surplus = Vec::new();
    let mut lacking = Vec::new();
    for size in distinct_sizes(&[found, needed].concat()) {
        let has = count(found, size);
        let needs = count(needed, size);
        if has == needs {
            continue;
        }
        let piece = name(size);
        let fault = match (has, needs) {
            (0, _) => message!(error_piece_missing, piece),
            (_, 0) => message!(error_piece_foreign, piece),
            (_, 1) => message!(error_piece_repeated, piece, found = times(has)),
            _ => message!(error_piece_miscounted, piece, found = times(has), needed = times(needs)),
        };
        if has > needs { &mut surplus } else { &mut lacking }.push(fault);
    }
    let total = surplus.len() + lacking.len();
    let mut faults = surplus;
    faults.truncate(MOST_NAMED);
    faults.extend(lacking.into_iter().take(MOST_NAMED));
    if total > faults.len() {
        faults.push(message!(error_more_pieces, count = total - faults.len()));
    }
    if faults.is_empty() { Ok(()) } else { Err(Error::Invalid(and_list(faults))) }
}
