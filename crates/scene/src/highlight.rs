//! Reading which pieces an author wants ringed.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use permuzzle_engine::{
    Move, Piece, excerpt,
    labels::block_letter,
    notation::{plain_character, read_moves},
};
use permuzzle_messages::{Message, message};

use crate::Pose;

const MOST_BYTES: usize = 5_000;

/// The ids of the pieces that a list names. A label may have spaces in it; other names may be
/// separated by spaces alone.
pub(crate) fn read_highlight(pose: &Pose, list: &str) -> Result<Vec<u16>, Message> {
    if list.len() > MOST_BYTES {
        return Err(message!(highlight_too_long, limit = MOST_BYTES));
    }
    let mut places = Vec::new();
    for item in list.split(',').map(str::trim) {
        let is_label = !places_named(pose, item).is_empty();
        let separates = |c: char| !is_label && (c.is_whitespace() || plain_character(c) == ',');
        for name in item.split(separates).filter(|name| !name.is_empty()) {
            let named = places_named(pose, name);
            if named.is_empty() {
                return Err(message!(highlight_no_piece, name = excerpt(name)));
            }
            places.extend(named);
        }
    }
    Ok(places.into_iter().map(|place| pose.ids()[place]).collect())
}

/// The places that a name picks out: by label, or else by number, range, block or Backspin slot.
fn places_named(pose: &Pose, name: &str) -> Vec<usize> {
    let board = pose.board();
    let labels = board.labels();
    let places_where = |is_named: &dyn Fn(usize, Piece) -> bool| {
        let is_piece = |piece| !board.puzzle().is_hole(piece);
        let pieces = board.pieces().iter().enumerate();
        let named = pieces.filter(|&(place, &piece)| is_piece(piece) && is_named(place, piece));
        Vec::from_iter(named.map(|(place, _)| place))
    };
    let labelled = places_where(&|_, piece| labels.of(piece) == Some(name));
    if !labelled.is_empty() {
        return labelled;
    }
    let name = &String::from_iter(name.chars().map(plain_character));
    let (first, last) = name.split_once("..").unwrap_or((name, name));
    if let [Ok(first), Ok(last)] =
        [first, last].map(|end| end.parse::<Piece>().map(Piece::unsigned_abs))
    {
        let range = first.min(last)..=first.max(last);
        return places_where(&|_, piece| range.contains(&piece.unsigned_abs()));
    }
    match read_moves(board.puzzle(), name).as_deref() {
        Ok(&[Move::Ball(slot)]) => places_where(&|place, _| place == slot),
        _ => places_where(&|_, bead| {
            labels.block_of(bead).is_some_and(|block| block_letter(block).to_string() == *name)
        }),
    }
}
