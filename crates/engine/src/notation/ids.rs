//! Reading a puzzle's id.

use alloc::vec::Vec;
use core::str::FromStr;

use permuzzle_messages::comma_list;

use super::dialect::Notation;
use crate::{
    rules::{Grid, Puzzle, Stack, Track, backspin::Disk},
    values::{Error, check_text, excerpt, invalid},
};

/// Every form that a puzzle's id can take, with capital letters for its sizes.
///
/// ```
/// assert!(permuzzle_engine::registry::id_forms().any(|form| form == "tiles-WxH"));
/// ```
pub fn id_forms() -> impl Iterator<Item = &'static str> {
    [Track::ID_FORMS, Grid::ID_FORMS, Stack::ID_FORMS, Disk::ID_FORMS]
        .into_iter()
        .flatten()
        .copied()
}

fn from_id(id: &str) -> Option<Result<Puzzle, Error>> {
    (Track::from_id(id).map(|track| track.map(Puzzle::Beads)))
        .or_else(|| Grid::from_id(id).map(|grid| grid.map(Puzzle::Tiles)))
        .or_else(|| Stack::from_id(id).map(|stack| stack.map(Puzzle::Stack)))
        .or_else(|| Disk::from_id(id).map(|disk| disk.map(|Disk| Puzzle::Backspin)))
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_text(text)?;
        let id = text.trim().to_ascii_lowercase();
        from_id(&id).unwrap_or_else(|| {
            let mut ids = Vec::from_iter(id_forms());
            let last_id = ids.pop().unwrap_or_default();
            Err(invalid!(
                error_unknown_puzzle,
                text = excerpt(text),
                ids = comma_list(ids),
                last_id
            ))
        })
    }
}
