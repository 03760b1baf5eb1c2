//! Reading a puzzle's id.

use alloc::{sync::Arc, vec::Vec};
use core::str::FromStr;

use permuzzle_messages::comma_list;

use super::{custom, presets::PRESETS};
use crate::{
    rules::{Grid, Puzzle, Stack, Track},
    values::{Error, check_text, excerpt, invalid, read_sizes},
};

/// Every form that a puzzle's id can take, with capital letters for what varies.
///
/// ```
/// assert!(permuzzle_engine::registry::id_forms().any(|form| form == "tiles-WxH"));
/// ```
pub fn id_forms() -> impl Iterator<Item = &'static str> {
    let sized = ["topspin", "topspin-N-K", "line-N-K", "fifteen", "tiles-WxH"];
    let built_in = sized.into_iter().chain(Stack::ALL.map(Stack::name)).chain(["backspin"]);
    built_in.chain(PRESETS.iter().map(|preset| preset.id)).chain(["custom:MOVES"])
}

impl Puzzle {
    /// Reads the id of a puzzle that has code of its own, or gives `None` for any other text. Unlike
    /// [`parse`](str::parse), it brings no group theory into a program.
    pub fn built_in(id: &str) -> Option<Result<Self, Error>> {
        let id = id.trim().to_ascii_lowercase();
        let id = match &*id {
            "backspin" => return Some(Ok(Self::Backspin)),
            "topspin" => "topspin-20-4",
            "fifteen" => "tiles-4x4",
            id => id,
        };
        if let Some(stack) = Stack::ALL.into_iter().find(|stack| stack.name() == id) {
            return Some(Ok(Self::Stack(stack)));
        }
        let (kind, sizes) = id.split_once('-')?;
        let [first, second] = read_sizes(sizes, if kind == "tiles" { 'x' } else { '-' })?;
        match kind {
            "tiles" => Some(Grid::new(first, second).map(Self::Tiles)),
            "topspin" | "line" => {
                Some(Track::new(first, second, kind == "topspin").map(Self::Beads))
            }
            _ => None,
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        check_text(text)?;
        let id = text.trim();
        let preset = PRESETS.iter().find(|preset| preset.id.eq_ignore_ascii_case(id));
        let custom = match (id.split_at_checked(custom::PREFIX.len()), preset) {
            (Some((prefix, moves)), _) if prefix.eq_ignore_ascii_case(custom::PREFIX) => {
                custom::read(moves)
            }
            (_, Some(preset)) => preset.read(),
            _ => return Self::built_in(id).unwrap_or_else(|| Err(unknown(text))),
        };
        Ok(Self::Custom(Arc::new(custom?)))
    }
}

fn unknown(text: &str) -> Error {
    let mut ids = Vec::from_iter(id_forms());
    let last_id = ids.pop().unwrap_or_default();
    invalid!(error_unknown_puzzle, text = excerpt(text), ids = comma_list(ids), last_id)
}
