//! Reading a puzzle's id.

use alloc::{sync::Arc, vec::Vec};
use core::str::FromStr;

use permuzzle_messages::comma_list;

use super::{
    custom::{self, Preset},
    presets::PRESETS,
};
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
    /// Whether an id is that of a custom puzzle, well or badly defined.
    pub fn is_custom_id(id: &str) -> bool {
        definition_in(id).is_some() || preset_of(id).is_some()
    }

    /// Reads the id of a puzzle that has code of its own. Unlike [`parse`](str::parse), it brings no
    /// group theory into a program.
    pub fn built_in(text: &str) -> Result<Self, Error> {
        check_text(text)?;
        let id = text.trim().to_ascii_lowercase();
        let id = match &*id {
            "backspin" => return Ok(Self::Backspin),
            "topspin" => "topspin-20-4",
            "fifteen" => "tiles-4x4",
            id => id,
        };
        if let Some(stack) = Stack::ALL.into_iter().find(|stack| stack.name() == id) {
            return Ok(Self::Stack(stack));
        }
        let (kind, sizes) = id.split_once('-').unwrap_or_default();
        match (kind, read_sizes(sizes, if kind == "tiles" { 'x' } else { '-' })) {
            ("tiles", Some([width, height])) => Grid::new(width, height).map(Self::Tiles),
            ("topspin" | "line", Some([beads, window])) => {
                Track::new(beads, window, kind == "topspin").map(Self::Beads)
            }
            _ => Err(unknown(text)),
        }
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        check_text(id)?;
        let custom = match (definition_in(id), preset_of(id)) {
            (Some(definition), _) => custom::read(definition)?,
            (_, Some(preset)) => preset.read()?,
            _ => return Self::built_in(id),
        };
        Ok(Self::Custom(Arc::new(custom)))
    }
}

/// What follows `custom:`, if an id begins so.
pub(crate) fn definition_in(id: &str) -> Option<&str> {
    let (prefix, definition) = id.trim().split_at_checked(custom::PREFIX.len())?;
    prefix.eq_ignore_ascii_case(custom::PREFIX).then_some(definition)
}

fn preset_of(id: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| preset.id.eq_ignore_ascii_case(id.trim()))
}

fn unknown(text: &str) -> Error {
    let mut ids = Vec::from_iter(id_forms());
    let last_id = ids.pop().unwrap_or_default();
    invalid!(error_unknown_puzzle, text = excerpt(text), ids = comma_list(ids), last_id)
}
